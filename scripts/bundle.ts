import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

/** Bundles a file of the client, with all that it imports, as one classic script. */
export async function bundleScript(path: string, define: Record<string, string> = {}): Promise<string> {
  const entry = fileURLToPath(new URL(`../client/${path}`, import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define,
    build: { write: false, lib: { entry, name: 'script', formats: ['iife'] } },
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
