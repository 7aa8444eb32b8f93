/** The service worker. It keeps the client for use with no network, and shows notifications. */
import type { PushPayload } from '../../shared/protocol/index.js';
import { openSubject, showNotification } from './notifications.js';
import { dropUnusedReleases, storeRelease, type Release } from './release.js';
import { answer } from './requests.js';
import { renewSubscription } from './subscription.js';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. It is null under `npm run dev`, where nothing is cached. */
declare const RELEASE: Release | null;

const release = RELEASE;

async function install(): Promise<void> {
  if (release) await storeRelease(release);
  // Open pages keep their own release's files, so a new worker need not wait for them to close.
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  if (release) {
    await dropUnusedReleases(release);
    await self.clients.claim();
  } else {
    // These pages may have come from the cache of a build that ran at the same address.
    for (const page of await self.clients.matchAll({ type: 'window' })) void page.navigate(page.url);
  }
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
if (release) self.addEventListener('fetch', (event) => answer(event, release));

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(showNotification(event.data.json() as PushPayload));
});

self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(renewSubscription(event.oldSubscription?.endpoint)),
);

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openSubject(event.notification.tag));
});
