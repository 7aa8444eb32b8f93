import type { PushPayload } from '../../shared/protocol/index.js';

declare const self: ServiceWorkerGlobalScope;

const siteUrl = (path: string): string => new URL(path, self.registration.scope).href;

/** It takes the place of the last one for its game. */
export async function showNotification({ gameId, title, body, language }: PushPayload): Promise<void> {
  // The tag alone would replace it without a sound, and in Safari not at all.
  for (const earlier of await self.registration.getNotifications({ tag: gameId })) earlier.close();
  await self.registration.showNotification(title, {
    body,
    tag: gameId,
    lang: language,
    icon: siteUrl('icon-192.png'),
    badge: siteUrl('badge.png'),
  });
}

/** Goes to a tab that shows the game, or opens one. Other tabs are left alone, as a clock may be running in them. */
export async function openGame(id: string): Promise<void> {
  const url = siteUrl(`g/${encodeURIComponent(id)}`);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = tabs.find((tab) => tab.url.split(/[?#]/)[0] === url);
  await (showing ? showing.focus() : self.clients.openWindow(url));
}
