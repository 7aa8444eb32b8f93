import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { bundleScript, pageOf } from './bundle.js';

/** Browsers look for a new version at the same address, and a worker serves only pages under its own folder. */
export const SERVICE_WORKER = 'service-worker.js';

const PUBLIC = new URL('../client/public/', import.meta.url);
/** Only other sites show it. */
const PREVIEW_IMAGE = 'preview.png';

/** Bundles it as one classic script, since not every browser lets a service worker import modules. */
export const buildServiceWorker = (release: { id: string; files: string[] } | null): Promise<string> =>
  bundleScript('worker/main.ts', { RELEASE: JSON.stringify(release) });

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
      const hash = createHash('sha256').update(files.join()).update(pageOf(bundle).source);
      for (const file of plain.sort()) hash.update(readFileSync(new URL(file, PUBLIC)));
      const source = await buildServiceWorker({ id: hash.digest('hex').slice(0, 16), files });
      this.emitFile({ type: 'asset', fileName: SERVICE_WORKER, source });
    },
  },
};
