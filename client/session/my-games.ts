/** The player's list of games. From when this module is loaded, the server pushes it on `/me` for as long as there is a player. */
import { computed, effect, signal } from '@preact/signals';
import type { MeEvents, MyGame, MyGames, View } from '../../shared/protocol/index.js';
import { SIDES, type Side } from '../../shared/rules/types.js';
import { linkedGames } from './adoption.js';
import { Connection } from './connection.js';
import { request } from './http.js';
import { priority } from './own-state.js';
import { me, playerUnreachable, refreshPlayer } from './player.js';
import { backoff, pause } from './retry.js';
import { collectRematches, seatIn } from './seats.js';
import type { Answer } from './session.js';

/** Every open page has this socket, and nobody's clock runs on it. A hidden tab must still hear the call to a board. */
const HEARTBEAT = { silenceMs: 10_000, whenHidden: true };

const list = signal<MyGames | null>(null);
const lost = signal(false);
const playerId = computed(() => me.value?.id);

/** Counts the times that the socket was refused and the browser still had its player, as after replacing the code here. */
const refusals = signal(0);

function receive(next: MyGames): void {
  const before = list.peek()?.games;
  const wasRated = (id: string) => before?.some((game) => game.id === id && game.ratingChange !== null);
  list.value = next;
  if (before && next.games.some(({ id, ratingChange }) => ratingChange !== null && !wasRated(id))) void refreshPlayer();
  void collectRematches();
}

async function checkPlayer(): Promise<void> {
  lost.value = true;
  await refreshPlayer();
  await pause(backoff(refusals.peek(), 10_000));
  refusals.value++;
}

playerId.subscribe(() => {
  list.value = null;
  lost.value = false;
});

/** The cookie is read only when a socket opens, so another player or another code needs a new one. */
const socketFor = computed(() => playerId.value && `${playerId.value} ${refusals.value}`);

effect(() => {
  if (!socketFor.value) return undefined;
  const connection = new Connection<MeEvents>('/me');
  connection.heartbeat = HEARTBEAT;
  connection.socket.on('games', (games) => {
    lost.value = false;
    receive(games);
  });
  connection.socket.on('changed', () => void refreshPlayer());
  const stops = [
    connection.state.subscribe((state) => state === 'lost' && (lost.value = true)),
    connection.refusal.subscribe((refusal) => refusal && void checkPlayer()),
  ];
  return () => {
    for (const stop of stops) stop();
    connection.close();
  };
});

/** Its first page. Null until it has arrived, and with no player. */
export const myGames = computed(() => list.value);

/** The games after the first page, read a page at a time until there are `enough`. */
export async function olderGames(enough: (games: readonly MyGame[]) => boolean): Promise<Answer<MyGame[]>> {
  const games: MyGame[] = [];
  for (let after = list.peek()?.next; after && !enough(games);) {
    const page = await request<MyGames>(`/api/me/games?after=${after}`);
    if (!page.ok) return page;
    // A game that gets less urgent meanwhile comes up again.
    games.push(...page.value.games.filter(({ id }) => !games.some((game) => game.id === id)));
    after = page.value.next;
  }
  return { ok: true, value: games };
}

export const listIsStale = computed(() => lost.value || playerUnreachable.value);

const allGames = computed(() => {
  const own = list.value?.games ?? [];
  return [...own, ...linkedGames.value.filter(({ id }) => !own.some((game) => game.id === id))];
});

export const myGame = (id: string): MyGame | undefined => allGames.value.find((game) => game.id === id);

/** Those that need the player come first, by their deadlines. */
export const openGames = computed(() =>
  allGames.value
    .filter(({ result }) => !result)
    .sort((a, b) => priority(a) - priority(b) || (a.deadline ?? 0) - (b.deadline ?? 0)),
);

export const endedGames = computed(() => allGames.value.filter(({ result }) => result));

/** The waiting game that follows `id`. After the last comes the first, so that all can be seen without moving in any. */
export function waitingAfter(id: string): MyGame | undefined {
  const waiting = openGames.value.filter(({ yourTurn }) => yourTurn);
  const next = waiting[waiting.findIndex((game) => game.id === id) + 1] ?? waiting[0];
  return next?.id === id ? undefined : next;
}

/** The player's seat in a listed game, if they have one. */
export function sideIn({ id, players }: Pick<View, 'id' | 'players'>): Side | undefined {
  return seatIn(id)?.side ?? SIDES.find((side) => playerId.value && players[side]?.id === playerId.value);
}
