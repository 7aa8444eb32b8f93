/**
 * How the player's games stand. One request brings their list, and a stored seat that is not in it is read by itself.
 * Both go over HTTP, since a socket would tell the opponent that the player is at the table. A seat's game that has
 * ended is remembered as such, and is not read again unless it is shown.
 */
import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { MyGames, View } from '../../shared/protocol/index.js';
import { SIDES, type Side } from '../../shared/rules/types.js';
import { stored } from '../platform/storage.js';
import { tabVisible } from '../platform/visibility.js';
import { request } from './http.js';
import { isLine, priority, type GameLine, type OwnView } from './own-state.js';
import { me, myGames } from './player.js';
import { seatIn, seats } from './seats.js';
import type { Failure } from './session.js';

/** However many seats there are, a round reads no more of them than this. */
const READS_PER_ROUND = 6;
const ROUND_MS = 3000;
/** The pause between rounds until each game has been read once. */
const FIRST_ROUNDS_MS = 250;
/** The pause between rounds while there are only slow games. */
const SLOW_ROUND_MS = 10_000;
/** A game with a running clock is read this many times as often as another, when they don't all fit in a round. */
const CLOCK_WEIGHT = 10;

/** With no token, it is the player's cookie that opens it. */
export interface OwnSeat {
  readonly id: string;
  readonly side: Side;
  readonly token?: string;
}

export interface OwnGame<Known = OwnView> {
  readonly seat: OwnSeat;
  /** The latest that is known, if anything is. */
  readonly view?: Known;
  /** Set if the latest attempt to read it failed. */
  readonly failure?: Failure;
}

const list = signal<(MyGames & { readonly owner?: string }) | null>(null);
const listFailure = signal<Failure | undefined>(undefined);
const readings = signal<ReadonlyMap<string, Omit<OwnGame<View>, 'seat'>>>(new Map());
const endedIds = stored<readonly string[]>('ended', [], Array.isArray);
const askedAt = new Map<string, number>();
const inFlight = new Set<string>();

/** By token, so that a seat that replaces another in the same game is read afresh. */
const keyOf = ({ id, token }: OwnSeat) => token ?? id;

export const isGone = (failure?: Failure): boolean => failure === 'not-found' || failure === 'bad-token';

/** What `readGame` has found. */
export const ownGame = (seat: OwnSeat): OwnGame<View> => ({ seat, ...readings.value.get(keyOf(seat)) });

const ownList = computed(() => (list.value?.owner === me.value?.id ? list.value : null));
const lines = computed(() => new Map(ownList.value?.games.map((line) => [line.id, line])));

export const lineOf = (id: string): GameLine | undefined => lines.value.get(id);

/** Whether the player has more games than their list's first page. */
export const hasOlderGames = computed(() => Boolean(ownList.value?.next));

export const listIsStale = computed(() => listFailure.value !== undefined && Boolean(me.value));

const seatOf = ({ id, side }: GameLine): OwnSeat => seatIn(id) ?? { id, side };
const unlistedSeats = computed(() => seats.value.filter(({ id }) => !lines.value.has(id)));
const ended = computed(() => new Set(endedIds.value));

/** The seats in games that are over or gone, the newest first. It waits for the list, which has their order. */
export const endedSeats = computed((): OwnSeat[] =>
  !(ownList.value ?? listFailure.value)
    ? []
    : [
        ...[...lines.value.values()].filter(({ result }) => result).map(seatOf),
        ...unlistedSeats.value.filter(({ id }) => ended.value.has(id)),
      ],
);

/** The other games: those that need the player first, by their deadlines, and those not yet read last. */
export const openGames = computed((): OwnGame[] => {
  const listed = [...lines.value.values()]
    .filter(({ result }) => !result)
    .map((line) => {
      const seat = seatOf(line);
      return { seat, view: { ...line, clock: ownGame(seat).view?.clock }, failure: listFailure.value };
    });
  const rank = ({ view }: OwnGame) => (view ? priority(view) : Number.MAX_SAFE_INTEGER);
  const due = ({ view }: OwnGame) => view?.deadline ?? 0;
  return [...listed, ...unlistedSeats.value.filter(({ id }) => !ended.value.has(id)).map(ownGame)].sort(
    (a, b) => rank(a) - rank(b) || due(a) - due(b),
  );
});

export async function readGame(seat: OwnSeat): Promise<void> {
  const key = keyOf(seat);
  if (inFlight.has(key)) return;
  inFlight.add(key);
  askedAt.set(key, performance.now());
  const answer = await request<View>(`/api/games/${seat.id}`, { token: seat.token });
  inFlight.delete(key);
  const reading = answer.ok ? { view: answer.value } : { ...readings.value.get(key), failure: answer.error.code };
  readings.value = new Map(readings.value).set(key, reading);
  if (answer.ok) noteEnded(seat.id, answer.value.phase === 'over');
  else if (isGone(answer.error.code)) noteEnded(seat.id, true);
}

/** A game can also come back to life, when the server is restored from a backup. */
function noteEnded(id: string, over: boolean): void {
  if (ended.value.has(id) === over || !seatIn(id)) return;
  const others = seats.value.map((seat) => seat.id).filter((other) => other !== id && ended.value.has(other));
  endedIds.value = over ? [id, ...others] : others;
}

async function fetchList(): Promise<void> {
  const answer = await myGames();
  listFailure.value = answer.ok ? undefined : answer.error.code;
  if (!answer.ok) return;
  list.value = { ...answer.value, owner: me.peek()?.id };
  for (const { id, result } of answer.value.games) noteEnded(id, result !== null);
}

let fetching: Promise<void> | undefined;
const readList = () => (fetching ??= fetchList().finally(() => (fetching = undefined)));

/** Reads the games that the list leaves out and that have waited longest for it, and returns how long to pause. */
function readRound(except: string | null): number {
  const now = performance.now();
  const unread = ({ seat }: OwnGame) => !askedAt.has(keyOf(seat));
  // Beside another game, one against the computer matters only if it has a clock.
  const wanted = (game: OwnGame) =>
    game.view && isLine(game.view) ? except && game.view.opponent?.bot && game.view.yourTurn && unread(game) : true;
  const others = openGames.value.filter(({ seat }) => seat.id !== except);
  const games = others.filter((game) => wanted(game) && !inFlight.has(keyOf(game.seat)));
  const staleness = ({ seat, view }: OwnGame) => {
    const at = askedAt.get(keyOf(seat));
    return at === undefined ? Number.MAX_SAFE_INTEGER : (now - at) * (view?.clock?.running ? CLOCK_WEIGHT : 1);
  };
  games.sort((a, b) => staleness(b) - staleness(a));
  for (const { seat } of games.slice(0, READS_PER_ROUND)) void readGame(seat);
  if (games.some(unread)) return FIRST_ROUNDS_MS;
  return listFailure.value || others.some(({ view }) => !view?.deadline) ? ROUND_MS : SLOW_ROUND_MS;
}

/** Keeps `openGames` up to date while the tab is looked at. The game `except` is not read by itself. */
export function useFreshGames(except: string | null = null): void {
  const visible = tabVisible.value;
  const newest = seats.value[0]?.token;
  const player = me.value?.id;
  useEffect(() => {
    if (!visible) return undefined;
    let timer: number | undefined;
    let stopped = false;
    const round = async (withList: boolean) => {
      if (withList) await readList();
      if (stopped) return;
      const pauseMs = readRound(except);
      timer = setTimeout(() => void round(pauseMs > FIRST_ROUNDS_MS), pauseMs);
    };
    void round(true);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [visible, newest, player, except]);
}

/** The player's seat in a listed game, if they have one. */
export function sideIn({ id, players }: Pick<View, 'id' | 'players'>): Side | undefined {
  const player = me.value?.id;
  return seatIn(id)?.side ?? SIDES.find((side) => player && players[side]?.id === player);
}
