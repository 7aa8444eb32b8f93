/** Starts the service worker, which keeps the client for use with no network. Plain http has none, but for localhost. */
import { siteUrl } from './urls.js';

export const registerServiceWorker = () => navigator.serviceWorker.register(siteUrl('/service-worker.js'));

let started = false;

/** Call it once the page shows, as the worker then fetches the whole client. If that fails, the next visit goes on. */
export function keepForOffline(): void {
  if (started || !import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  started = true;
  registerServiceWorker().catch(() => undefined);
}
