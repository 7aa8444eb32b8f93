import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as {
  browserslist: string[];
};

/** The oldest browsers, such as `safari16.4`. The build rewrites any syntax that they lack, in scripts and styles. */
export const BROWSER_TARGETS = manifest.browserslist.map((query) => query.replace(' >= ', ''));

/** Bundles a file of the client, with all that it imports, as one classic script. */
export async function bundleScript(path: string, define: Record<string, string> = {}): Promise<string> {
  const entry = fileURLToPath(new URL(`../client/${path}`, import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define,
    build: { write: false, target: BROWSER_TARGETS, lib: { entry, name: 'script', formats: ['iife'] } },
  });
  const [bundle] = [result].flat();
  if (!bundle || !('output' in bundle)) throw new Error(`${path} was not built`);
  return bundle.output[0].code;
}

/** The client's one page, once Vite has put it in the bundle. */
export function pageOf(bundle: Rolldown.OutputBundle): Rolldown.OutputAsset {
  const page = bundle['index.html'];
  if (page?.type !== 'asset') throw new Error('the bundle has no page');
  return page;
}
