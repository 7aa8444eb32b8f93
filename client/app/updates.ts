/** A page of an older release than the server's reloads itself, at a moment when that costs the user nothing. */
import { computed } from '@preact/signals';
import { APP_SHELL_PATH } from '../../shared/protocol/constants.js';
import { page } from '../platform/router.js';
import { storedInTab } from '../platform/storage.js';
import { siteUrl } from '../platform/urls.js';
import { tabVisible } from '../platform/visibility.js';

const ASK_EVERY_MS = 60_000;
/** After this the user is reading the page, even without touching it. */
const ANSWER_MS = 3000;
/** A tab that was hidden for this long is in no hurry. */
const LONG_AWAY_MS = 10 * 60_000;

/** A reload may bring the old release again, from the cache or from another node. So there is one for each new release. */
const reloadedFor = storedInTab('reloaded-for', '', (value) => typeof value === 'string');

/** The address of a page's first script holds a hash of its whole release. */
const releaseOf = (shown: Document) => shown.querySelector('script[type="module"][src]')?.getAttribute('src');

async function askRelease(): Promise<string | null | undefined> {
  const response = await fetch(siteUrl(APP_SHELL_PATH), { cache: 'no-cache', signal: AbortSignal.timeout(ANSWER_MS) });
  return response.ok ? releaseOf(new DOMParser().parseFromString(await response.text(), 'text/html')) : null;
}

export function reloadWhenOutdated(): void {
  let latest = releaseOf(document);
  // A page that did not come from the service worker's cache is as new as the server.
  let askedAt = 'serviceWorker' in navigator && navigator.serviceWorker.controller ? 0 : Date.now();
  let hiddenAt = Date.now();
  let [touched, typed] = [false, false];
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (touched = true), true);
  addEventListener('input', () => (typed = true), true);
  const inUse = () => touched || typed || document.querySelector('dialog[open]') !== null;

  async function check(): Promise<void> {
    touched = false;
    if (Math.abs(Date.now() - askedAt) > ASK_EVERY_MS && navigator.onLine) {
      askedAt = Date.now();
      latest = (await askRelease().catch(() => null)) ?? latest;
    }
    if (inUse() || !latest || latest === releaseOf(document) || latest === reloadedFor.peek()) return;
    reloadedFor.value = latest;
    // Where the browser stores nothing, a reload would lose a game on the device.
    if (reloadedFor.durable.peek()) location.reload();
  }

  computed(() => page.value?.path).subscribe(() => {
    typed = false;
    void check();
  });
  tabVisible.subscribe((visible) => {
    if (!visible) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > LONG_AWAY_MS) void check();
  });
}
