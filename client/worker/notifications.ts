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

/** A tab that is asleep never answers, and a tap allows opening a window only for a moment. */
const ANSWER_MS = 700;

/** The tab is asked, since its `url` is the one that it was loaded with, whatever page it has gone to since. */
function ifShowing(tab: WindowClient, path: string): Promise<WindowClient> {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    const elsewhere = () => reject(new Error('the tab shows another page'));
    port1.onmessage = ({ data }) => (data === path ? resolve(tab) : elsewhere());
    setTimeout(elsewhere, ANSWER_MS);
    tab.postMessage('which-page', [port2]);
  });
}

/** Goes to a tab that shows the game, or opens one. Other tabs are left alone, as a clock may be running in them. */
export async function openGame(id: string): Promise<void> {
  const url = siteUrl(`g/${encodeURIComponent(id)}`);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = await Promise.any(tabs.map((tab) => ifShowing(tab, new URL(url).pathname))).catch(() => null);
  await (showing ? showing.focus() : self.clients.openWindow(url));
}
