import { stored } from './storage.js';

/** Firefox puts the question to the user, who should not be nagged. Other browsers may say yes once the site is used more. */
const ASK_AGAIN_MS = 7 * 24 * 60 * 60 * 1000;

const askedAt = stored('persistence-asked', 0, Number.isFinite);

/**
 * Asks the browser not to clear this site's storage by itself. Call it when a user has just made something that they
 * could lose, and never as a page opens, since it may show a prompt. Plain http has no such request.
 */
export function requestPersistentStorage(): void {
  const storage = navigator.storage as Partial<StorageManager> | undefined;
  if (!storage?.persist || Math.abs(Date.now() - askedAt.peek()) < ASK_AGAIN_MS) return;
  askedAt.value = Date.now();
  storage.persist().catch(() => undefined);
}
