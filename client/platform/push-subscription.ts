/** What the pages and the service worker share of this browser's subscription to notifications. */
import { del, get, set } from 'idb-keyval';

const entryFor = (site: string) => `push-language ${site}`;

/** The language in which the player wants a site's notifications, if they do. A worker can't read `localStorage`. */
export const readPushLanguage = (site: string): Promise<string | undefined> => get<string>(entryFor(site));

export const savePushLanguage = async (site: string, language: string | null): Promise<void> =>
  language ? set(entryFor(site), language) : del(entryFor(site));

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));

/** The present subscription if it is for the server's key, or else a new one. */
export async function subscriptionFor(pushManager: PushManager, key: string): Promise<PushSubscription> {
  const applicationServerKey = fromBase64Url(key);
  const present = await pushManager.getSubscription();
  const presentKey = present?.options.applicationServerKey;
  if (presentKey && new Uint8Array(presentKey).join() === applicationServerKey.join()) return present;
  // A server that was set up anew has another key.
  await present?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
