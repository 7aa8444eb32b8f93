/** The service worker. It handles no requests, so pages always come from the server. */
import type { PushPayload } from '../../shared/protocol/index.js';
import { openGame, showNotification } from './notifications.js';

declare const self: ServiceWorkerGlobalScope;

// No page depends on a version of it, so a new one need not wait for them to close.
self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(showNotification(event.data.json() as PushPayload));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});
