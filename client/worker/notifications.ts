import type { PushPayload } from '../../shared/protocol/index.js';

declare const self: ServiceWorkerGlobalScope;

const siteUrl = (path: string): string => new URL(path, self.registration.scope).href;

/** A notification's tag is its game's id, or this and its event's. */
const EVENT_TAG = 't/';

/** It takes the place of the last one for its game. */
export async function showNotification({ gameId, tournamentId, title, body, language }: PushPayload): Promise<void> {
  const tag = gameId ?? EVENT_TAG + (tournamentId ?? '');
  // The tag alone would replace it without a sound, and in Safari not at all.
  for (const earlier of await self.registration.getNotifications({ tag })) earlier.close();
  await self.registration.showNotification(title, {
    body,
    tag,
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

/** Goes to a tab that shows the game or event, or opens one. Other tabs are left alone, as a clock may be running in them. */
export async function openSubject(tag: string): Promise<void> {
  const url = siteUrl(tag.startsWith(EVENT_TAG) ? tag : `g/${encodeURIComponent(tag)}`);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = await Promise.any(tabs.map((tab) => ifShowing(tab, new URL(url).pathname))).catch(() => null);
  await (showing ? showing.focus() : self.clients.openWindow(url));
}
