/**
 * Pairing in an arena. Whoever has waited longest chooses first, so nobody is passed over twice. They get the free player
 * who is nearest in points, whom they have met least, and who is due the other colour.
 */
import { encountersOf, totalOf } from './encounters.js';
import { timeLeft } from './timer.js';
import { activeIn, isPaused, openBoards, type Pair, type Tournament } from './tournament.js';

/** After a game, the time for seeing the cards turn over. */
export const REST_MS = 5000;

/**
 * How long two players wait for someone else to come free, by how often they have met in a row. In a small field that is
 * seldom soon, so the first wait is short. In a busy one they always wait the longest.
 */
export const REMATCH_WAITS_MS = [10_000, 30_000, 60_000] as const;

/** With so many games in play, someone nearer in points is worth a short wait: a point more may separate them each step. */
const BUSY = { games: 8, stepMs: 2000, longestMs: 8000 };

/** A game that begins later than this before the count would hardly get its first moves. */
const LAST_PAIRING_MS = 20_000;

/** Each change rewrites all of a tournament's boards, so their number has a limit. */
export const MAX_ARENA_GAMES = 10_000;

/** What the server knows of the entrants at this moment. */
export interface Attendance {
  /** Those who are online, and at no other board with a clock running. */
  readonly available: ReadonlySet<string>;
  /** Whether there is a block between the two. */
  readonly areApart: (one: string, other: string) => boolean;
}

interface Waiting {
  readonly id: string;
  readonly points: number;
  /** In the order of their games. */
  readonly opponents: readonly (string | null)[];
  /** Above zero if they are due White: by the balance of colours, and then by the last one. */
  readonly dueWhite: number;
  /** Since their rest ended. Someone who has not played yet has waited longest. */
  readonly waited: number;
}

/** The entrants who are in no game of the arena, if it pairs now. */
export function freeIn(tournament: Tournament, time: number): string[] {
  const { arena, timer, rounds, endedEarly } = tournament;
  if (arena !== 'open' || endedEarly || isPaused(tournament)) return [];
  if (timer && timeLeft(timer, time) < LAST_PAIRING_MS) return [];
  if (rounds.reduce((sum, { length }) => sum + length, 0) >= MAX_ARENA_GAMES) return [];
  const seated = new Set(openBoards(tournament).flatMap(({ white, black }) => [white, black]));
  return activeIn(tournament).flatMap(({ id }) => (seated.has(id) ? [] : id));
}

function queueOf(tournament: Tournament, free: ReadonlySet<string>, time: number): Waiting[] {
  const encounters = encountersOf(tournament);
  const queue = tournament.entrants.flatMap(({ id, freeSince }): Waiting[] => {
    if (!free.has(id)) return [];
    const own = encounters.get(id) ?? [];
    const colours = own.filter(({ kind }) => kind === 'game').map(({ side }) => (side === 'black' ? 1 : -1));
    const dueWhite = colours.reduce<number>((sum, colour) => sum + colour, 0) + (colours.at(-1) ?? 0) / 4;
    const waited = freeSince === undefined ? Number.MAX_SAFE_INTEGER : time - freeSince - REST_MS;
    return [{ id, points: totalOf(own), opponents: own.map(({ opponent }) => opponent), dueWhite, waited }];
  });
  return queue.sort((a, b) => b.waited - a.waited);
}

const haveJustMet = (a: Waiting, b: Waiting): boolean => a.opponents.at(-1) === b.id || b.opponents.at(-1) === a.id;

/** In points. */
function mismatch(a: Waiting, b: Waiting): number {
  const meetings = a.opponents.filter((id) => id === b.id).length;
  const sameColourDue = a.dueWhite * b.dueWhite > 0 ? Math.min(Math.abs(a.dueWhite), Math.abs(b.dueWhite)) : 0;
  return Math.abs(a.points - b.points) + meetings + sameColourDue + (haveJustMet(a, b) ? 1000 : 0);
}

/** The games to begin now, which may be none. */
export function pairArena(tournament: Tournament, { available, areApart }: Attendance, time: number): Pair[] {
  const free = new Set(freeIn(tournament, time).filter((id) => available.has(id)));
  if (free.size < 2) return [];
  const all = queueOf(tournament, free, time);
  const queue = all.filter(({ waited }) => waited >= 0);
  const inPlay = openBoards(tournament).length;
  const othersComeFree = inPlay > 0 || all.length > 2;

  function mayMeet(a: Waiting, b: Waiting): boolean {
    const [shorter, longer] = [Math.min(a.waited, b.waited), Math.max(a.waited, b.waited)];
    if (areApart(a.id, b.id)) return false;
    if (haveJustMet(a, b) && othersComeFree) {
      const inARow = a.opponents.length - 1 - a.opponents.findLastIndex((id) => id !== b.id);
      const wait = inPlay < BUSY.games ? REMATCH_WAITS_MS[Math.max(0, inARow - 1)] : undefined;
      return shorter >= (wait ?? Math.max(...REMATCH_WAITS_MS));
    }
    if (inPlay < BUSY.games || longer >= BUSY.longestMs) return true;
    return Math.abs(a.points - b.points) <= 1 + longer / BUSY.stepMs;
  }

  const pairs: [Waiting, Waiting][] = [];
  const left: Waiting[] = [];
  for (let first = queue.shift(); first; first = queue.shift()) {
    const costs = queue.map((other) => (mayMeet(first, other) ? mismatch(first, other) : Infinity));
    const least = Math.min(...costs);
    const [second] = least < Infinity ? queue.splice(costs.indexOf(least), 1) : [];
    if (second) pairs.push([first, second]);
    else left.push(first);
  }
  // Two who are left over, as they may not meet each other, can often share out another pair.
  const [one, other] = left;
  const shared = one && other ? pairs.findLast(([a, b]) => mayMeet(one, a) && mayMeet(other, b)) : undefined;
  if (one && other && shared) pairs.splice(pairs.indexOf(shared), 1, [one, shared[0]], [other, shared[1]]);

  return pairs.map(([a, b]) =>
    a.dueWhite >= b.dueWhite ? { white: a.id, black: b.id } : { white: b.id, black: a.id },
  );
}

/** Notes when the players of the games that a change has ended came free. */
export function noteFreed(before: Tournament, after: Tournament, time: number): Tournament {
  const stillOpen = new Set(openBoards(after).map(({ gameId }) => gameId));
  const ended = openBoards(before).filter(({ gameId }) => !stillOpen.has(gameId));
  const freed = new Set(ended.flatMap(({ white, black }) => [white, black]));
  if (freed.size === 0) return after;
  return { ...after, entrants: after.entrants.map((one) => (freed.has(one.id) ? { ...one, freeSince: time } : one)) };
}
