/** What a browser with a player or a seat keeps doing on every page. */
import { computed, effect } from '@preact/signals';
import { page } from '../platform/router.js';
import { roomPath } from '../platform/urls.js';
import { tabVisible } from '../platform/visibility.js';
import { checkSeats } from '../session/adoption.js';
import { loadBlocks } from '../session/blocks.js';
import { me } from '../session/player.js';
import { otherSeats } from '../session/seats.js';
import { answerCalls } from './call-to-board.js';

/** Nothing is pushed about a seat that is not the player's. */
const CHECK_MS = 10_000;

export function followGames(): void {
  answerCalls();
  const playerId = computed(() => me.value?.id);
  // Another tab or device may have changed them meanwhile.
  effect(() => void (playerId.value && tabVisible.value && loadBlocks()));
  // Opening one seat's link makes nobody a player.
  const newest = computed(
    () => otherSeats.value.find(({ id }) => me.value ?? page.value?.path !== roomPath(id))?.token,
  );
  const path = computed(() => page.value?.path);
  effect(() => {
    if (!newest.value || !path.value || !tabVisible.value) return undefined;
    const timers = [setTimeout(() => void checkSeats()), setInterval(() => void checkSeats(), CHECK_MS)];
    return () => timers.forEach(clearInterval);
  });
}
