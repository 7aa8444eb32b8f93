import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

/** Browsers look for a new version at the same address, and a worker serves only pages under its own folder. */
export const SERVICE_WORKER = 'service-worker.js';

const PUBLIC = new URL('../client/public/', import.meta.url);
/** Only other sites show it. */
const PREVIEW_IMAGE = 'preview.png';

/** Bundles it as one classic script, since not every browser lets a service worker import modules. */
export async function buildServiceWorker(release: { id: string; files: string[] } | null): Promise<string> {
  const entry = fileURLToPath(new URL('../client/worker/main.ts', import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { RELEASE: JSON.stringify(release) },
    build: { write: false, lib: { entry, name: 'worker', formats: ['iife'] } },
  });
  const [bundle] = [result].flat();
  if (!bundle || !('output' in bundle)) throw new Error('the service worker was not built');
  return bundle.output[0].code;
}

/** Adds the service worker to a build, with the list of its files. Any change in them makes it a new worker. */
export const serviceWorker: Plugin = {
  name: 'service-worker',
  generateBundle: {
    // By then the page and the stylesheets are in the bundle.
    order: 'post',
    async handler(_, bundle) {
      const hashed = Object.keys(bundle).filter((file) => file.startsWith('assets/'));
      const plain = readdirSync(PUBLIC).filter((file) => file !== PREVIEW_IMAGE);
      const files = [...hashed, ...plain].sort();
      const hash = createHash('sha256').update(files.join());
      for (const file of ['../index.html', ...plain.sort()]) hash.update(readFileSync(new URL(file, PUBLIC)));
      const source = await buildServiceWorker({ id: hash.digest('hex').slice(0, 16), files });
      this.emitFile({ type: 'asset', fileName: SERVICE_WORKER, source });
    },
  },
};
