/**
 * Takes a player to their table when a round begins. A tournament is followed while a page shows it, and after that for
 * as long as the player awaits a round, since someone who reads the lessons meanwhile would otherwise forfeit.
 */
import { effect, signal, untracked, type Signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isolate } from '../../content/words.js';
import { navigate, page } from '../../platform/router.js';
import { playSound } from '../../platform/sounds.js';
import { storedInTab } from '../../platform/storage.js';
import { roomPath } from '../../platform/urls.js';
import { loadPlayer, me } from '../../session/player.js';
import { TournamentFeed } from '../../session/tournament-feed.js';
import { wallPath } from '../../session/tournaments.js';
import { notify } from '../../ui/messages.js';
import { awaitsRound, openBoardOf } from './rounds.js';

const GAMES_KEPT = 20;

/** The tables that this tab has been at. It is taken to each only once, so that the player can go back and look around. */
const visited = storedInTab<readonly string[]>('tables', [], Array.isArray);

export function noteVisit(gameId: string): void {
  if (!visited.peek().includes(gameId)) visited.value = [gameId, ...visited.peek()].slice(0, GAMES_KEPT);
}

interface Followed {
  readonly feed: TournamentFeed;
  /** How many components show the tournament. */
  readonly viewers: Signal<number>;
}

const followed = new Map<string, Followed>();

/** Null at first. */
export function useFollowed(id: string): TournamentFeed | null {
  const [feed, setFeed] = useState<TournamentFeed | null>(null);
  useLayoutEffect(() => {
    const known = followed.get(id);
    if (known) known.viewers.value++;
    const { feed, viewers } = known ?? follow(id);
    setFeed(feed);
    return () => {
      viewers.value--;
    };
  }, [id]);
  return feed;
}

function follow(id: string): Followed {
  const entry = { feed: new TournamentFeed(id), viewers: signal(1) };
  followed.set(id, entry);
  const stop = effect(() => {
    const tournament = entry.feed.tournament.value;
    const player = me.value?.id;
    // The server may have been away when the page first asked who the player is.
    if (tournament && me.value === undefined) void loadPlayer();
    const shown = entry.viewers.value > 0;
    // The wall may be on a projector, where a player's card must not appear unasked.
    const onWall = page.value?.path === wallPath(id);
    if (tournament && !onWall) untracked(() => callToTable(tournament, player, shown));
    if (shown || (tournament && !tournament.days && !onWall && awaitsRound(tournament, player))) return;
    stop();
    entry.feed.connection.close();
    followed.delete(id);
  });
  return entry;
}

function callToTable(tournament: TournamentView, player: string | undefined, shown: boolean): void {
  const gameId = openBoardOf(tournament, player)?.gameId;
  if (!gameId || visited.value.includes(gameId)) return;
  noteVisit(gameId);
  if (page.value?.path === roomPath(gameId)) return;
  playSound('arrival');
  // In a room outside the tournament a clock may be running. The site's header leads to the table from there.
  const inOtherGame = !shown && page.value?.path.startsWith(roomPath(''));
  if (inOtherGame) notify(t('own.called', { name: isolate(tournament.name) }));
  else navigate(roomPath(gameId));
}
