/**
 * How the games of this browser's seats stand. They are read over HTTP, since a socket would tell the opponent that the
 * player is at the table. A game that has ended is remembered as such, and is not read again unless it is shown.
 */
import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { SeatGrant, View } from '../../shared/protocol/index.js';
import { stored } from '../platform/storage.js';
import { tabVisible } from '../platform/visibility.js';
import { request } from './http.js';
import { priority } from './own-state.js';
import { seats } from './seats.js';
import type { Failure } from './session.js';

/** However many seats there are, a round makes no more requests than this. */
const READS_PER_ROUND = 6;
const ROUND_MS = 3000;
/** The pause between rounds until each game has been read once. */
const FIRST_ROUNDS_MS = 250;
/** A game with a running clock is read this many times as often as another, when they don't all fit in a round. */
const CLOCK_WEIGHT = 10;

export interface OwnGame {
  readonly seat: SeatGrant;
  /** The last one that was read, if any. */
  readonly view?: View;
  /** Set if the latest attempt to read it failed. */
  readonly failure?: Failure;
}

const readings = signal<ReadonlyMap<string, Omit<OwnGame, 'seat'>>>(new Map());
const endedIds = stored<readonly string[]>('ended', [], Array.isArray);
const askedAt = new Map<string, number>();
const inFlight = new Set<string>();

export const isGone = (failure?: Failure): boolean => failure === 'not-found' || failure === 'bad-token';

/** By token, so that a seat that replaces another in the same game is read afresh. */
export const ownGame = (seat: SeatGrant): OwnGame => ({ seat, ...readings.value.get(seat.token) });

const ended = computed(() => new Set(endedIds.value));

/** The seats in games that have ended or no longer exist, the newest first. */
export const endedSeats = computed(() => seats.value.filter(({ id }) => ended.value.has(id)));

/** The other games: those that need the player first, and those not yet read last. */
export const openGames = computed(() => {
  const rank = ({ view }: OwnGame) => (view ? priority(view) : Number.MAX_SAFE_INTEGER);
  return seats.value
    .filter(({ id }) => !ended.value.has(id))
    .map(ownGame)
    .sort((a, b) => rank(a) - rank(b));
});

export async function readGame({ id, token }: SeatGrant): Promise<void> {
  if (inFlight.has(token)) return;
  inFlight.add(token);
  askedAt.set(token, performance.now());
  const answer = await request<View>(`/api/games/${id}`, { token });
  inFlight.delete(token);
  const reading = answer.ok ? { view: answer.value } : { ...readings.value.get(token), failure: answer.error.code };
  readings.value = new Map(readings.value).set(token, reading);
  if (answer.ok) noteEnded(id, answer.value.phase === 'over');
  else if (isGone(answer.error.code)) noteEnded(id, true);
}

/** A game can also come back to life, when the server is restored from a backup. */
function noteEnded(id: string, over: boolean): void {
  if (ended.value.has(id) === over) return;
  const others = endedSeats.value.map((seat) => seat.id).filter((other) => other !== id);
  endedIds.value = over ? [id, ...others] : others;
}

/** Reads the games that have waited longest for it, and returns how long to pause. */
function readRound(except: string | null): number {
  const now = performance.now();
  const games = openGames.value.filter(({ seat }) => seat.id !== except && !inFlight.has(seat.token));
  const staleness = ({ seat, view }: OwnGame) => {
    const at = askedAt.get(seat.token);
    return at === undefined ? Number.MAX_SAFE_INTEGER : (now - at) * (view?.clock?.running ? CLOCK_WEIGHT : 1);
  };
  games.sort((a, b) => staleness(b) - staleness(a));
  for (const { seat } of games.slice(0, READS_PER_ROUND)) void readGame(seat);
  return games.some(({ seat }) => !askedAt.has(seat.token)) ? FIRST_ROUNDS_MS : ROUND_MS;
}

/** Keeps `openGames` up to date while the tab is looked at, apart from the game `except`. */
export function useFreshGames(except: string | null = null): void {
  const visible = tabVisible.value;
  const newest = seats.value[0]?.token;
  useEffect(() => {
    if (!visible) return undefined;
    let timer: number;
    const round = () => {
      timer = setTimeout(round, readRound(except));
    };
    round();
    return () => clearTimeout(timer);
  }, [visible, newest, except]);
}
