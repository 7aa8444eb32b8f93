/** Glicko-2, with each game a rating period of its own. See Mark Glickman, "Example of the Glicko-2 system". */
import glicko2 from 'glicko2-lite';
import { DAY_MS, type Me } from '../../shared/protocol/index.js';
import { bySide, opponent } from '../../shared/rules/index.js';
import type { JobOf, Outbox } from '../store/outbox.js';
import type { Rate, RatingColumns } from '../store/ratings.js';

export const UNRATED: RatingColumns = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  rated_games: 0,
  rated_at: null,
};

const TAU = 0.5;

/** Rating points in one unit of Glicko-2's own scale. */
const SCALE = 173.7178;

/** Each whole stretch of this length without a rated game counts as a period with no games. */
const IDLE_PERIOD_MS = 5 * DAY_MS;

/** A rating with a larger deviation is provisional. */
export const ESTABLISHED_DEVIATION = 110;

function deviationAt({ deviation, volatility, rated_at }: RatingColumns, now: number): number {
  const periods = Math.max(0, Math.floor((now - (rated_at ?? now)) / IDLE_PERIOD_MS));
  return Math.min(UNRATED.deviation, Math.sqrt(deviation ** 2 + periods * (SCALE * volatility) ** 2));
}

export function ratingAt(player: RatingColumns, now: number): Me['rating'] {
  const deviation = deviationAt(player, now);
  return { value: player.rating, deviation, games: player.rated_games, provisional: deviation > ESTABLISHED_DEVIATION };
}

/** One rating period. A result is an opponent and the points won against them. */
export function ratePeriod(
  player: RatingColumns,
  results: readonly [RatingColumns, number][],
  at: number,
): RatingColumns {
  const games = results.map(([other, points]): [number, number, number] => [
    other.rating,
    deviationAt(other, at),
    points,
  ]);
  const { rating, rd, vol } = glicko2(player.rating, deviationAt(player, at), player.volatility, games, { tau: TAU });
  return { rating, deviation: rd, volatility: vol, rated_games: player.rated_games + results.length, rated_at: at };
}

const rateGame: Rate = (players, score, at) =>
  bySide((side) => {
    const points = score === '1/2-1/2' ? 0.5 : Number((score === '1-0') === (side === 'white'));
    return ratePeriod(players[side], [[players[opponent(side)], points]], at);
  });

const GAMES_AT_ONCE = 200;

/** Returns the task that counts the rated games which have ended, in the order of their ending. */
export const rateEndedGames =
  (outbox: Outbox, apply: (job: JobOf<'rate'>, rate: Rate) => Promise<void>, now: () => number) =>
  async (): Promise<void> => {
    for (const job of await outbox.due('rate', now(), GAMES_AT_ONCE)) await apply(job, rateGame);
  };
