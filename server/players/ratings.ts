/** Glicko-2, with each game a rating period of its own. See Mark Glickman, "Example of the Glicko-2 system". */
import glicko2 from 'glicko2-lite';
import { BOT_RATINGS } from '../../shared/engine/ladder.js';
import { DAY_MS, type Me } from '../../shared/protocol/index.js';
import { opponent, type Side } from '../../shared/rules/index.js';
import type { JobOf, Outbox } from '../store/outbox.js';
import { UNRATED, type Rate, type RatingColumns } from '../store/ratings.js';

const TAU = 0.5;

/** Rating points in one unit of Glicko-2's own scale. */
const SCALE = 173.7178;

/** Each whole stretch of this length without a rated game counts as a period with no games. */
const IDLE_PERIOD_MS = 5 * DAY_MS;

/** A rating with a larger deviation is provisional. */
const ESTABLISHED_DEVIATION = 110;

function deviationAt({ deviation, volatility, rated_at }: RatingColumns, now: number): number {
  const periods = Math.max(0, Math.floor((now - (rated_at ?? now)) / IDLE_PERIOD_MS));
  return Math.min(UNRATED.deviation, Math.sqrt(deviation ** 2 + periods * (SCALE * volatility) ** 2));
}

export function ratingAt(player: RatingColumns, now: number): Me['rating'] {
  const deviation = deviationAt(player, now);
  return { value: player.rating, deviation, games: player.rated_games, provisional: deviation > ESTABLISHED_DEVIATION };
}

/** A smaller deviation means that a rating rests on more games, or on later ones. */
export function isBetterFounded(rating: RatingColumns, other: RatingColumns, now: number): boolean {
  const [deviation, otherDeviation] = [deviationAt(rating, now), deviationAt(other, now)];
  return deviation === otherDeviation ? rating.rated_games > other.rated_games : deviation < otherDeviation;
}

type Strength = Pick<RatingColumns, 'rating' | 'deviation'>;

/** One rating period. A result is an opponent and the points won against them. */
export function ratePeriod(player: RatingColumns, results: readonly [Strength, number][], at: number): RatingColumns {
  const games = results.map(([other, points]): [number, number, number] => [other.rating, other.deviation, points]);
  const { rating, rd, vol } = glicko2(player.rating, deviationAt(player, at), player.volatility, games, { tau: TAU });
  return { rating, deviation: rd, volatility: vol, rated_games: player.rated_games + results.length, rated_at: at };
}

/** About the margin with which the levels were measured against each other. */
const COMPUTER_DEVIATION = 60;

const strengthOf = (player: JobOf<'rate'>['task']['players'][Side]): Strength =>
  'bot' in player ? { rating: BOT_RATINGS[player.bot], deviation: COMPUTER_DEVIATION } : player;

/**
 * The expected score follows from the ratings that the game began with. The player's own may have changed since, by
 * another game or a merge, so the opponent's is shifted by as much.
 */
export function rateGame({ task: { players, score }, dueAt }: JobOf<'rate'>, player: RatingColumns, side: Side) {
  const { rating, deviation } = strengthOf(players[opponent(side)]);
  const shift = player.rating - strengthOf(players[side]).rating;
  const points = score === '1/2-1/2' ? 0.5 : Number((score === '1-0') === (side === 'white'));
  return ratePeriod(player, [[{ rating: rating + shift, deviation }, points]], dueAt);
}

const GAMES_AT_ONCE = 200;

/** Returns the task that counts the rated games which have ended, in the order of their ending. */
export const rateEndedGames =
  (outbox: Outbox, apply: (job: JobOf<'rate'>, rate: Rate) => Promise<void>) => async (): Promise<void> => {
    for (const job of await outbox.due('rate', Number.MAX_SAFE_INTEGER, GAMES_AT_ONCE))
      await apply(job, (player, side) => rateGame(job, player, side));
  };
