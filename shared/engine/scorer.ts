import { FIFTY_MOVES } from '../rules/endings.js';
import { cellKind, cellName, cellSide, generateMoves, inCheck, MAX_MOVES, PAWN, type Board } from '../rules/engine.js';
import { NAMES } from '../rules/index.js';
import type { Secret } from './cards.js';
import { Evaluator } from './evaluator.js';
import type { GameTracker } from './game-tracker.js';
import { slotOf } from './attack-map.js';
import { TERM, type Weights } from './weights.js';

export interface ScoringOptions {
  /** What a hidden king is worth in a level position, in log-odds. */
  readonly guard: number;
  /** The decoy's worth, as a share of `guard`. */
  readonly bluff: number;
  /** The penalty for leaving either of them exposed, as a multiple of `exposure`. */
  readonly caution: number;
  /** How far behind, in log-odds, it would rather play on than draw. */
  readonly contempt: number;
  readonly weights?: Weights;
}

/** How far beyond the present lead a won game counts. */
const WIN_MARGIN = 7;
/** Each ply makes a win worth this much less, so that the shortest is taken. */
const MATE_DISTANCE_PENALTY = 0.02;
/** Checks that answer checks are followed this far. */
export const MAX_EVASIONS = 3;

/**
 * Values positions for one search, for their side to move. To the evaluation it adds the endings, and all that the
 * computer knows or guesses of the two cards.
 */
export class Scorer {
  /** Positions valued so far: the unit of a search's budget. */
  nodes = 0;

  /** What a draw is worth to the computer. */
  readonly drawValue: number;

  private readonly evaluator: Evaluator;
  private readonly side: number;
  /** The hidden king's name; -1 if it was lost before the search began. */
  private readonly hiddenKing: number;
  private readonly cardOdds: Float64Array;
  private readonly cardBonusAtRoot: number;
  private readonly won: number;
  private readonly lost: number;
  private readonly moves = new Int32Array(MAX_MOVES * (MAX_EVASIONS + 1));

  constructor({ board, side, dice, cardOdds }: GameTracker, { card, decoy }: Secret, options: ScoringOptions) {
    const { guard, bluff, caution, contempt, weights } = options;
    const evaluator = (this.evaluator = new Evaluator(dice, weights));
    const lead = evaluator.evaluate(board);
    const total = cardOdds.reduce((sum, odds) => sum + odds);
    this.side = side;
    this.drawValue = -contempt;
    this.cardOdds = cardOdds.map((odds) => odds && odds / total);
    this.hiddenKing = board.find(side, NAMES.indexOf(card)) < 0 ? -1 : NAMES.indexOf(card);

    // Without its hidden king a side can only draw, so the piece carries the whole of that side's lead.
    if (!board.isCrowned(side)) {
      evaluator.cardBonus[side * 16 + NAMES.indexOf(decoy)] = guard * bluff;
      evaluator.cardBonus[side * 16 + NAMES.indexOf(card)] = guard + Math.max(0, lead);
    }
    if (!board.isCrowned(side ^ 1)) {
      const theirs = guard + Math.max(0, -lead);
      this.cardOdds.forEach((share, name) => (evaluator.cardBonus[(side ^ 1) * 16 + name] = share * theirs));
    }
    evaluator.caution[side] = caution;
    evaluator.evaluate(board);
    this.cardBonusAtRoot = evaluator.netCardBonus;
    this.won = Math.max(0, lead) + WIN_MARGIN;
    this.lost = Math.min(0, lead) - WIN_MARGIN;
  }

  /** The value before the throw. In check it searches the evasions, since they need no throw and there may be none. */
  value(board: Board, ply: number, evasions = 0): number {
    if (!inCheck(board) || evasions > MAX_EVASIONS) return this.estimate(board);
    const start = evasions * MAX_MOVES;
    const end = generateMoves(board, this.moves, start);
    if (end === start) return this.terminalValue(board, ply);
    let best = -Infinity;
    for (let index = start; index < end; index++) {
      const move = this.moves[index]!;
      const undo = board.make(move);
      best = Math.max(best, -this.value(board, ply + 1, evasions + 1));
      board.unmake(move, undo);
    }
    return this.isFiftyMoveDraw(board) ? this.draw(board) : best;
  }

  /** What capturing the piece in this cell brings, roughly. */
  worth(cell: number): number {
    return this.evaluator.weight(TERM.pawn + cellKind(cell) - PAWN) + this.evaluator.cardBonus[slotOf(cell)]!;
  }

  /** Whether the fifty-move rule draws the game here, unless this is checkmate. */
  isFiftyMoveDraw(board: Board): boolean {
    return board.quietMoves >= FIFTY_MOVES;
  }

  /** The value for a side with no legal move: stalemated, beaten, or about to crown. */
  terminalValue(board: Board, ply: number): number {
    this.nodes++;
    if (!inCheck(board)) return this.draw(board);
    const ours = board.turn === this.side;
    const hiddenKingLost = this.hiddenKing >= 0 && board.find(this.side, this.hiddenKing) < 0;
    // With a hidden king lost before the search it plays on for the mate: that draws, and gives nothing away.
    const beaten = ours
      ? this.lost + ply * MATE_DISTANCE_PENALTY
      : hiddenKingLost
        ? this.draw(board)
        : ply * MATE_DISTANCE_PENALTY - this.won;
    if (board.isCrowned(board.turn)) return beaten;

    let value = 0;
    let crownings = 0;
    const staticValue = this.estimate(board);
    for (const cell of board.cells) {
      if (cell === 0 || cellSide(cell) !== board.turn) continue;
      const odds = ours ? Number(cellName(cell) === this.hiddenKing) : this.cardOdds[cellName(cell)]!;
      if (odds === 0) continue;
      const crowned = staticValue + this.evaluator.weight(TERM.crownedPawn + cellKind(cell) - PAWN);
      value += odds * Math.max(crowned, Math.min(beaten, staticValue));
      crownings += odds;
    }
    return value + (1 - crownings) * beaten;
  }

  /** What a draw is worth to the side to move. */
  draw(board: Board): number {
    return board.turn === this.side ? this.drawValue : -this.drawValue;
  }

  private estimate(board: Board): number {
    this.nodes++;
    if (this.isFiftyMoveDraw(board)) return this.draw(board);
    const { evaluator } = this;
    const sign = board.turn === this.side ? 1 : -1;
    const value = sign * (evaluator.evaluate(board) + evaluator.netCardBonus) - this.cardBonusAtRoot;
    if (evaluator.fullness === 2 / 32 && !board.isCrowned(0) && !board.isCrowned(1)) return this.draw(board);
    // A lead fades as the fifty-move rule nears, which urges the leader to capture or promote.
    const left = 1 - 0.5 * (board.quietMoves / FIFTY_MOVES) ** 2;
    return sign * Math.min(this.won - 1, Math.max(this.lost + 1, value * left));
  }
}
