import { bySide, PASS, withSide, type BySide, type Move, type Side } from '../rules/index.js';
import { finalChances, isOver } from './analysis.js';
import { leadToScore, scoreOf } from './chances.js';
import { lineOf, needsThrow, type Line, type PlayedGame } from './line.js';
import { luckOf, trueChoices } from './luck.js';
import { MoveValues, movesOf, rank, type ValuedMove } from './move-values.js';
import { Predictor } from './predictor.js';
import { hiddenKingStory, type HiddenKingStory } from './story.js';
import { momentsOf, totalsOf, type Judgement, type Moment, type ReviewedTurn, type Totals } from './summary.js';
import { meanLead } from './throws.js';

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

/** The full pass looks at every reply to this many moves and to all checks, and searches the best few of those further. */
const SCREENED = 12;
const FINALISTS = 3;
const FULL_DEPTH = 2;

const rounded = (points: number): number => Math.round(points * 1e4) / 1e4 + 0;

class Reviewer {
  readonly line: Line;
  private readonly truth: Predictor;
  /** Each knows one card alone, so that nothing in a judgement can depend on the other. */
  private readonly players: BySide<Predictor>;

  constructor(game: PlayedGame) {
    this.line = lineOf(game);
    const { dice } = this.line.situations[0]!;
    this.truth = new Predictor(dice, game.cards);
    this.players = bySide(
      (side) => new Predictor(dice, withSide({ white: null, black: null }, side, game.cards[side])),
    );
  }

  /** One look at every move: White's expected score as the turn begins, the throw's luck, and the moves in order. */
  survey(ply: number): { chance: number; luck: number; ranked: ValuedMove[] } {
    const situation = this.line.situations[ply]!;
    const { position } = situation;
    const forWhite = (score: number) => rounded(position.turn === 'white' ? score : 1 - score);
    const step = this.line.steps[ply];
    if (!step && isOver(situation, this.truth)) {
      return { chance: forWhite(scoreOf(finalChances(situation, this.truth))), luck: 0, ranked: [] };
    }
    const known = this.valuesAt(ply);
    const ranked = rank(known, position.moves(), 0);
    const choices = trueChoices(known, new MoveValues(situation, this.truth), ranked);
    const luck = step?.throw && needsThrow(situation) ? rounded(luckOf(choices, step.throw)) : 0;
    return { chance: forWhite(leadToScore(meanLead(choices))), luck, ranked };
  }

  /** What the throw allowed. Where a record lacks the throw, only the piece that moved is known to have been named. */
  allowed(ply: number): Move[] {
    const situation = this.line.situations[ply]!;
    const { position, dice } = situation;
    const { move, throw: thrown } = this.line.steps[ply]!;
    if (!needsThrow(situation)) return position.moves();
    return thrown
      ? position.moves(thrown, dice)
      : position.moves().filter((other) => other.startsWith(move.slice(0, 2)));
  }

  judgeQuickly(ply: number, ranked: readonly ValuedMove[]): Judgement {
    const { move } = this.line.steps[ply]!;
    const allowed = this.allowed(ply);
    checkAllowed(move, allowed, ply);
    if (allowed.length <= 1) return { best: move, loss: 0 };
    const best = ranked.find((other) => allowed.includes(other.move))!;
    return compare(
      ranked.find((other) => other.move === move)!,
      best,
    );
  }

  judgeFully(ply: number, move: Move): Judgement {
    const allowed = this.allowed(ply);
    checkAllowed(move, allowed, ply);
    if (allowed.length <= 1) return { best: move, loss: 0 };
    const { position } = this.line.situations[ply]!;
    const values = this.valuesAt(ply);
    const screened = movesOf(rank(values, allowed, 0)).filter(
      (one, at) => at < SCREENED || position.apply(one).inCheck,
    );
    const finalists = rank(values, movesOf(rank(values, screened, 1).slice(0, FINALISTS)), FULL_DEPTH);
    const made = finalists.find((other) => other.move === move) ?? { move, lead: values.lead(move, FULL_DEPTH) };
    return compare(made, finalists[0]!);
  }

  private valuesAt(ply: number): MoveValues {
    const situation = this.line.situations[ply]!;
    return new MoveValues(situation, this.players[situation.position.turn]);
  }
}

function checkAllowed(move: Move, allowed: readonly Move[], ply: number): void {
  if (allowed.length > 0 ? allowed.includes(move) : move === PASS) return;
  throw new RangeError(`${move} is not allowed at ply ${ply}`);
}

function compare(made: ValuedMove, best: ValuedMove): Judgement {
  if (made.lead >= best.lead) return { best: made.move, loss: 0 };
  return { best: best.move, loss: rounded((best.lead - made.lead) / 2) };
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

/** What the full review would say, had `move` been made at `ply`. It throws if that turn's throw doesn't allow the move. */
export function judgeMove(game: PlayedGame, ply: number, move: Move): Judgement {
  if (!game.turns[ply]) throw new RangeError(`the game has no turn at ply ${ply}`);
  return new Reviewer({ ...game, turns: game.turns.slice(0, ply + 1) }).judgeFully(ply, move);
}

/** The moves that `judgeMove` takes at `ply`; none where the turn passed. */
export function allowedMoves(game: PlayedGame, ply: number): Move[] {
  if (!game.turns[ply]) throw new RangeError(`the game has no turn at ply ${ply}`);
  return new Reviewer({ ...game, turns: game.turns.slice(0, ply + 1) }).allowed(ply);
}
