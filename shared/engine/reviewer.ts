import { bySide, PASS, UNKNOWN_CARDS, withSide, type BySide, type Move } from '../rules/index.js';
import { finalChances } from './analysis.js';
import { leadToScore, scoreOf } from './chances.js';
import { lineOf, type Line, type PlayedGame } from './line.js';
import { luckOf, trueChoices } from './luck.js';
import { MoveValues, movesOf, rank, type ValuedMove } from './move-values.js';
import { Predictor } from './predictor.js';
import type { Judgement } from './summary.js';
import { meanLead } from './throws.js';

/** The full pass looks at every reply to this many moves and to all checks, and searches the best few of those further. */
const SCREENED = 12;
const FINALISTS = 3;
const FULL_DEPTH = 2;

const rounded = (points: number): number => Math.round(points * 1e4) / 1e4 + 0;

/** Works out one turn of a game at a time. */
export class Reviewer {
  readonly line: Line;
  private readonly truth: Predictor;
  /** Each knows one card alone, so that nothing in a judgement can depend on the other. */
  private readonly players: BySide<Predictor>;

  constructor(game: PlayedGame) {
    this.line = lineOf(game);
    this.truth = new Predictor(this.line, game.cards);
    this.players = bySide((side) => new Predictor(this.line, withSide(UNKNOWN_CARDS, side, game.cards[side])));
  }

  /** One look at every move: White's expected score as the turn begins, the throw's luck, and the moves in order. */
  survey(ply: number): { chance: number; luck: number; ranked: ValuedMove[] } {
    const situation = this.line.situations[ply]!;
    const { position } = situation;
    const forWhite = (score: number) => rounded(position.turn === 'white' ? score : 1 - score);
    const step = this.line.steps[ply];
    if (!step && !situation.goesOn) {
      return { chance: forWhite(scoreOf(finalChances(situation, this.truth))), luck: 0, ranked: [] };
    }
    const known = this.valuesAt(ply);
    const ranked = rank(known, position.moves(), 0);
    const choices = trueChoices(known, new MoveValues(situation, this.truth), ranked);
    const luck = step?.throw && situation.needsThrow ? rounded(luckOf(choices, step.throw)) : 0;
    return { chance: forWhite(leadToScore(meanLead(choices))), luck, ranked };
  }

  /** What the throw allowed. Where a record lacks the throw, only the piece that moved is known to have been named. */
  allowed(ply: number): Move[] {
    const situation = this.line.situations[ply]!;
    const { position, dice } = situation;
    const { move, throw: thrown } = this.line.steps[ply]!;
    if (!situation.needsThrow) return position.moves();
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
