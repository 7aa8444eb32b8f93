/** Whether there is a network, and the service worker for when there is none. Plain http has no such worker, but for localhost. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { siteUrl } from './urls.js';

const connected = signal(navigator.onLine);
for (const change of ['online', 'offline']) addEventListener(change, () => (connected.value = navigator.onLine));

/** The browser's own opinion. With a network, the server may still be out of reach. */
export const online: ReadonlySignal<boolean> = connected;

export const registerServiceWorker = () => navigator.serviceWorker.register(siteUrl('/service-worker.js'));

/** Whether the first page shows or, in a room, its board. What can wait is fetched only then. */
export const pageShown = signal(false);

/** It also starts the service worker, which fetches the whole client. If that fails, the next visit goes on. */
export function markPageShown(): void {
  if (pageShown.peek()) return;
  pageShown.value = true;
  if (import.meta.env.PROD && 'serviceWorker' in navigator) registerServiceWorker().catch(() => undefined);
}
