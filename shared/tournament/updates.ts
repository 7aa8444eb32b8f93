/** What a socket is sent of a change, so that one result doesn't cost every listener the whole tournament. */
import type { Standing, TournamentUpdate, TournamentView } from '../protocol/index.js';

const same = <T extends object>(a: T, b: T | undefined): boolean =>
  b !== undefined && (Object.keys(a) as (keyof T)[]).every((field) => a[field] === b[field]);

const byPlayer = (standings: readonly Standing[]) => new Map(standings.map((row) => [row.player, row]));

/** Null if something has gone, which an update can't say. */
export function updateBetween(before: TournamentView, { rounds, ...after }: TournamentView): TournamentUpdate | null {
  const [earlier, present] = [byPlayer(before.standings), byPlayer(after.standings)];
  if (rounds.length < before.rounds.length || before.standings.some(({ player }) => !present.has(player))) return null;
  return {
    ...after,
    standings: after.standings.filter((row) => !same(row, earlier.get(row.player))),
    pairings: rounds.flatMap((pairings, round) =>
      pairings === before.rounds[round]
        ? []
        : pairings.flatMap((pairing, board) =>
            same(pairing, before.rounds[round]?.[board]) ? [] : { ...pairing, round: round + 1, board: board + 1 },
          ),
    ),
  };
}

export function applyUpdate(before: TournamentView, { pairings, ...update }: TournamentUpdate): TournamentView {
  const rounds = before.rounds.map((round) => [...round]);
  for (const { round, board, ...pairing } of pairings) (rounds[round - 1] ??= [])[board - 1] = pairing;
  const standings = [...byPlayer([...before.standings, ...update.standings]).values()];
  return {
    ...update,
    rounds,
    standings: standings.sort((a, b) => (a.group ?? 0) - (b.group ?? 0) || a.rank - b.rank || a.number - b.number),
  };
}

/** More than this many boards are not followed at once. */
const MOST_BOARDS = 128;

/** The games that a wall is sent: those of the latest round or, where rounds overlap, those in play. */
export function gamesOnShow({ system, together, rounds }: TournamentView): string[] {
  const inPlay = () => rounds.flatMap((round) => round.filter(({ score }) => score === null));
  const pairings = system === 'arena' || together ? inPlay() : (rounds.at(-1) ?? []);
  return pairings.flatMap(({ gameId }) => gameId ?? []).slice(0, MOST_BOARDS);
}
