import { bySide, type BySide, type Move, type Side } from '../rules/index.js';
import type { PlayedGame } from './line.js';
import { Reviewer } from './reviewer.js';
import { hiddenKingStory, type HiddenKingStory } from './story.js';
import { momentsOf, totalsOf, type Judgement, type Moment, type ReviewedTurn, type Totals } from './summary.js';

export interface Review {
  /** Whether the full pass has judged every move. */
  readonly full: boolean;
  /** The side that has the first turn. */
  readonly first: Side;
  /** White's expected score before the first turn. */
  readonly initialChance: number;
  readonly turns: readonly ReviewedTurn[];
  readonly totals: BySide<Totals>;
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

/**
 * Reviews a game one turn at a step, so that a caller can show progress and stop. The quick pass settles `luck` and
 * `chance`. The full pass then judges each move again, by a search.
 */
export function* reviewInSteps(game: PlayedGame): Generator<ReviewProgress, void> {
  const reviewer = new Reviewer(game);
  const { line } = reviewer;
  const total = line.steps.length;
  const turns: ReviewedTurn[] = [];
  let before = reviewer.survey(0);
  const first = line.situations[0]!.position.turn;
  const common = { first, initialChance: before.chance };
  const hiddenKings = bySide((side) => hiddenKingStory(line, side, game.cards[side]));
  const summed = (full: boolean): Review => ({
    ...common,
    full,
    turns: [...turns],
    totals: bySide((side) => totalsOf(turns, first, side)),
    moments: momentsOf(turns, first, hiddenKings, common.initialChance),
    hiddenKings,
  });

  for (const [ply, { move }] of line.steps.entries()) {
    yield { pass: 'quick', done: ply, total, review: null };
    const after = reviewer.survey(ply + 1);
    turns.push({ move, ...reviewer.judgeQuickly(ply, before.ranked), luck: before.luck, chance: after.chance });
    before = after;
  }
  yield { pass: 'quick', done: total, total, review: summed(false) };
  for (const [ply, turn] of turns.entries()) {
    yield { pass: 'full', done: ply, total, review: null };
    turns[ply] = { ...turn, ...reviewer.judgeFully(ply, turn.move) };
  }
  yield { pass: 'full', done: total, total, review: summed(true) };
}

/** The whole review at once. The same game always gives the same one. It throws if the game can't be, with the cause. */
export function reviewGame(game: PlayedGame, { quick = false } = {}): Review {
  const steps = reviewInSteps(game);
  for (;;) {
    const review = steps.next().value?.review;
    if (review && (quick || review.full)) return review;
  }
}

function reviewerUpTo(game: PlayedGame, ply: number): Reviewer {
  if (!game.turns[ply]) throw new RangeError(`the game has no turn at ply ${ply}`);
  return new Reviewer({ ...game, turns: game.turns.slice(0, ply + 1) });
}

/** What the full review would say, had `move` been made at `ply`. It throws if that turn's throw doesn't allow the move. */
export const judgeMove = (game: PlayedGame, ply: number, move: Move): Judgement =>
  reviewerUpTo(game, ply).judgeFully(ply, move);

/** The moves that `judgeMove` takes at `ply`; none where the turn passed. */
export const allowedMoves = (game: PlayedGame, ply: number): Move[] => reviewerUpTo(game, ply).allowed(ply);
