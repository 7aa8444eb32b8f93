import { computed, effect } from '@preact/signals';
import { language } from '../platform/language.js';
import { awaited } from '../session/followed.js';
import { offered, pushWanted, seatsToOffer } from '../session/player-storage.js';
import { loadPlayer, me } from '../session/player.js';

/** What fails here is tried again on the next visit. */
const quietly = (work: Promise<unknown>) => void work.catch(() => undefined);

const adopt = () => quietly(import('../session/adoption.js').then(({ adoptSeats }) => adoptSeats()));

/** Finds the player, gives them this browser's seats, and keeps their notifications in the page's language. */
export function startPlayer(): void {
  void loadPlayer();
  addEventListener('online', () => void loadPlayer());

  if (awaited.peek().length > 0)
    quietly(import('../game/tournament/follow.js').then(({ resumeFollowing }) => resumeFollowing()));

  // When a notification is tapped, the service worker looks for a tab that shows its game.
  if ('serviceWorker' in navigator) {
    navigator.serviceWorker.onmessage = ({ data, ports }) =>
      data === 'which-page' && ports[0]?.postMessage(location.pathname);
  }

  // Whoever has seats from before there were players has created or joined a game, and so gets one.
  if (offered.peek() === null && seatsToOffer().length > 0) adopt();
  else offered.value ??= [];

  const id = computed(() => me.value?.id);
  effect(() => {
    if (id.value && seatsToOffer().length > 0) adopt();
  });
  effect(() => {
    const wanted = language.value;
    if (id.value && pushWanted.peek()) quietly(import('../session/push.js').then(({ renewPush }) => renewPush(wanted)));
  });
}
