import { computed, effect } from '@preact/signals';
import { common } from '../content/locales/common/index.js';
import { classroom } from '../platform/classroom.js';
import { language } from '../platform/language.js';
import { pageShown } from '../platform/offline.js';
import { page } from '../platform/router.js';
import { awaited } from '../session/followed.js';
import { pushWanted } from '../session/player-storage.js';
import { codeUnseenSince, loadPlayer, me, playerUnreachable, shutOut } from '../session/player.js';
import { seats } from '../session/seats.js';
import { notify } from '../ui/messages.js';

/** What fails here is tried again on the next visit. */
const quietly = (work: Promise<unknown>) => void work.catch(() => undefined);

const ASK_AGAIN_MS = 5000;

/** These have a lasting notice of their own. */
const SHOW_SHUT_OUT = ['/', '/me'];

/** Finds the player, follows their games, and keeps their notifications in the page's language. */
export function startPlayer(): void {
  void loadPlayer();
  addEventListener('online', () => void loadPlayer());
  setInterval(() => playerUnreachable.peek() && navigator.onLine && void loadPlayer(), ASK_AGAIN_MS);

  if (awaited.peek().length > 0 || classroom.peek())
    quietly(import('../game/tournament/follow.js').then(({ resumeFollowing }) => resumeFollowing()));

  // When a notification is tapped, the service worker looks for a tab that shows its game.
  if ('serviceWorker' in navigator) {
    navigator.serviceWorker.onmessage = ({ data, ports }) =>
      data === 'which-page' && ports[0]?.postMessage(location.pathname);
  }

  const id = computed(() => me.value?.id);
  let following = false;
  effect(() => {
    if (following || !pageShown.value || (!id.value && seats.value.length === 0)) return;
    following = true;
    import('./follow-games.js').then(({ followGames }) => followGames()).catch(() => (following = false));
  });

  let told = shutOut.peek();
  effect(() => {
    if (!page.value) return;
    if (shutOut.value && !told && !SHOW_SHUT_OUT.includes(page.value.path)) notify(common('shutOut'));
    told = shutOut.value;
  });

  // A new code ends every subscription, also one whose answer came late.
  codeUnseenSince.subscribe((since) => since && renewPush(language.peek()));
  effect(() => {
    if (id.value) renewPush(language.value);
  });
}

function renewPush(wanted: string): void {
  if (me.peek() && pushWanted.peek()) quietly(import('../session/push.js').then((push) => push.renewPush(wanted)));
}
