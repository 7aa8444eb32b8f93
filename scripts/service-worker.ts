import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Browsers look for a new version at the same address, and a worker serves only pages under its own folder. */
export const SERVICE_WORKER = 'service-worker.js';

/** Bundles it as one classic script, since not every browser lets a service worker import modules. */
export async function buildServiceWorker(): Promise<string> {
  const entry = fileURLToPath(new URL('../client/worker/main.ts', import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { write: false, lib: { entry, name: 'worker', formats: ['iife'] } },
  });
  const [bundle] = [result].flat();
  if (!bundle || !('output' in bundle)) throw new Error('the service worker was not built');
  return bundle.output[0].code;
}
