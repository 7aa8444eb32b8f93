import { bySide, type BySide, type Move, type Side } from '../rules/index.js';
import { lineOf, type PlayedGame } from './line.js';
import { luckWeightOf } from './luck-weight.js';
import { Reviewer } from './reviewer.js';
import { hiddenKingStory, type HiddenKingStory } from './story.js';
import { momentsOf, totalsOf, type Judgement, type Moment, type ReviewedTurn, type Totals } from './summary.js';
import { allowedAt, checkAllowed } from './turn-search.js';

export interface Review {
  /** Whether the full pass has judged every move. */
  readonly full: boolean;
  /** The side that has the first turn. */
  readonly first: Side;
  /** White's expected score before the first turn. */
  readonly initialChance: number;
  readonly turns: readonly ReviewedTurn[];
  readonly totals: BySide<Totals>;
  /** From 0 to 1: how far a point of luck carries into the result between players who err as much as these did. */
  readonly luckWeight: number;
  /** The few turns that decided the game, in their order. */
  readonly moments: readonly Moment[];
  /** Null for a card that the game doesn't give. */
  readonly hiddenKings: BySide<HiddenKingStory | null>;
}

export interface ReviewProgress {
  readonly pass: 'quick' | 'full';
  /** The turns that this pass has done, and has to do. */
  readonly done: number;
  readonly total: number;
  /** Given at the end of each pass. */
  readonly review: Review | null;
}

/** The last full pass. Judging another move needs all the turns after it, and a player tries several moves in a row. */
let last: { readonly key: string; readonly reviewer: Reviewer } | undefined;

const keyOf = ({ start, dice, cards, turns }: PlayedGame): string =>
  JSON.stringify([start, dice, cards.white, cards.black, turns.map((turn) => [turn.move, turn.throw])]);

/**
 * Reviews a game one turn at a step, so that a caller can show progress and stop. The quick pass takes one look at each
 * move. The full pass then works out every figure again, by a search.
 */
export function* reviewInSteps(game: PlayedGame): Generator<ReviewProgress, void> {
  const line = lineOf(game);
  const { steps, situations } = line;
  steps.forEach((step, ply) => checkAllowed(step.move, allowedAt(situations[ply]!, step), ply));
  const total = steps.length;
  const first = situations[0]!.position.turn;
  const hiddenKings = bySide((side) => hiddenKingStory(line, side, game.cards[side]));

  for (const pass of ['quick', 'full'] as const) {
    const full = pass === 'full';
    const reviewer = new Reviewer(line, full);
    for (let done = 0; done < total; done++) {
      yield { pass, done, total, review: null };
      reviewer.goBackTo(total - done - 1);
    }
    if (full) last = { key: keyOf(game), reviewer };
    const turns = steps.map((_, ply) => reviewer.turnAt(ply));
    const initialChance = reviewer.chanceAt(0);
    const totals = bySide((side) => totalsOf(turns, first, side));
    const moments = momentsOf(turns, first, hiddenKings, initialChance);
    const luckWeight = luckWeightOf(turns, initialChance);
    const review = { full, first, initialChance, turns, totals, luckWeight, moments, hiddenKings };
    yield { pass, done: total, total, review };
  }
}

/** The whole review at once. The same game always gives the same one. It throws if the game can't be, with the cause. */
export function reviewGame(game: PlayedGame, { quick = false } = {}): Review {
  const steps = reviewInSteps(game);
  for (;;) {
    const review = steps.next().value?.review;
    if (review && (quick || review.full)) return review;
  }
}

/** The moves that `judgeMove` takes at `ply`; none where the turn passed. */
export function allowedMoves(game: PlayedGame, ply: number): Move[] {
  if (!game.turns[ply]) throw new RangeError(`the game has no turn at ply ${ply}`);
  const { steps, situations } = lineOf({ ...game, turns: game.turns.slice(0, ply + 1) });
  return allowedAt(situations[ply]!, steps[ply]!);
}

/** What the full review would say, had `move` been made at `ply`. It throws if that turn's throw doesn't allow the move. */
export function judgeMove(game: PlayedGame, ply: number, move: Move): Judgement {
  checkAllowed(move, allowedMoves(game, ply), ply);
  const key = keyOf(game);
  if (last?.key !== key) last = { key, reviewer: new Reviewer(lineOf(game), true) };
  return last.reviewer.judge(ply, move);
}
