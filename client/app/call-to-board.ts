/** Takes a player to their board when a tournament's round begins, from whichever page they are on. */
import { effect, untracked } from '@preact/signals';
import type { MyGame } from '../../shared/protocol/index.js';
import { common } from '../content/locales/common/index.js';
import { isolate } from '../content/words.js';
import { navigate, page } from '../platform/router.js';
import { playSound } from '../platform/sounds.js';
import { storedInTab } from '../platform/storage.js';
import { roomPath, tournamentPath } from '../platform/urls.js';
import { wasWall } from '../platform/wall-tab.js';
import { openGames } from '../session/my-games.js';
import { notify } from '../ui/messages.js';

const GAMES_KEPT = 20;

/** The boards that this tab has been at. It is taken to each only once, so that the player can go back and look around. */
const visited = storedInTab<readonly string[]>('tables', [], Array.isArray);

function call({ id, tournament, days, phase, yourTurn }: MyGame, path: string): void {
  if (!tournament || visited.value.includes(id) || path.endsWith('/wall')) return;
  const there = path === roomPath(id);
  const isOnlyOne = openGames.value.filter((game) => game.tournament?.id === tournament.id).length === 1;
  // A league's game can wait, and whoever has chosen a card has been at the board already.
  const due = (isOnlyOne && path === tournamentPath(tournament.id)) || (!days && phase === 'choosing' && yourTurn);
  if (!there && !due) return;
  visited.value = [id, ...visited.value].slice(0, GAMES_KEPT);
  if (there) return;
  playSound('arrival');
  // A clock may be running here, or the screen may be a projector. The site's header leads to the board.
  const stay = wasWall.value || openGames.value.some((game) => path === roomPath(game.id));
  if (stay) notify(common('called', { name: isolate(tournament.name) }));
  else navigate(roomPath(id));
}

export function answerCalls(): void {
  effect(() => {
    const path = page.value?.path;
    for (const game of openGames.value) if (path) untracked(() => call(game, path));
  });
}
