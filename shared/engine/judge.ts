import { cellKind, cellName, cellSide, generateMoves, inCheck, MAX_MOVES, PAWN, type Board } from '../rules/engine.js';
import { NAMES, type Card } from '../rules/index.js';
import { Evaluator } from './evaluator.js';
import type { Memory } from './memory.js';
import { slotOf } from './survey.js';
import { TERM, type Weights } from './weights.js';

export interface Temper {
  /** What a hidden king is worth in a level position, in log-odds. */
  readonly guard: number;
  /** The share of that which a decoy gets. */
  readonly bluff: number;
  /** How much it fears leaving either where an attack could come, as a multiple of `exposure`. */
  readonly caution: number;
  /** How far behind, in log-odds, it would rather play on than draw. */
  readonly contempt: number;
  readonly weights?: Weights;
}

export interface Secret {
  readonly card: Card;
  /** Guarded too, so that care for a piece doesn't single out the card. */
  readonly decoy: Card;
}

/** How far beyond the present lead a won game counts. */
const VICTORY = 7;
/** Each ply makes a win worth this much less, so that the shortest is taken. */
const HASTE = 0.02;
const FIFTY_MOVES = 100;
/** Checks that answer checks are followed this far. */
const MAX_EVASIONS = 3;

/**
 * Values positions for one search, for their side to move. To the evaluation it adds the endings, and all that the
 * computer knows or guesses of the two cards.
 */
export class Judge {
  /** Positions valued so far: the unit of a search's budget. */
  nodes = 0;

  /** What a draw is worth to the computer. */
  readonly drawn: number;

  private readonly evaluator: Evaluator;
  private readonly side: number;
  /** The hidden king's name; -1 if it was lost before the search began. */
  private readonly heir: number;
  private readonly suspicion: Float64Array;
  private readonly stakedAtRoot: number;
  private readonly won: number;
  private readonly lost: number;
  private readonly moves = new Int32Array(MAX_MOVES * (MAX_EVASIONS + 1));

  constructor({ board, side, dice, suspicion }: Memory, { card, decoy }: Secret, temper: Temper) {
    const { guard, bluff, caution, contempt, weights } = temper;
    const evaluator = (this.evaluator = new Evaluator(dice, weights));
    const lead = evaluator.evaluate(board);
    const total = suspicion.reduce((sum, odds) => sum + odds);
    this.side = side;
    this.drawn = -contempt;
    this.suspicion = suspicion.map((odds) => odds / total);
    this.heir = board.find(side, NAMES.indexOf(card)) < 0 ? -1 : NAMES.indexOf(card);

    // Without its hidden king a side can only draw, so the piece carries the whole of that side's lead.
    if (!board.isCrowned(side)) {
      evaluator.stakes[side * 16 + NAMES.indexOf(decoy)] = guard * bluff;
      evaluator.stakes[side * 16 + NAMES.indexOf(card)] = guard + Math.max(0, lead);
    }
    if (!board.isCrowned(side ^ 1)) {
      const theirs = guard + Math.max(0, -lead);
      this.suspicion.forEach((share, name) => (evaluator.stakes[(side ^ 1) * 16 + name] = share * theirs));
    }
    evaluator.caution[side] = caution;
    evaluator.evaluate(board);
    this.stakedAtRoot = evaluator.staked;
    this.won = Math.max(0, lead) + VICTORY;
    this.lost = Math.min(0, lead) - VICTORY;
  }

  /** The value before the throw. A check is looked through, since its answer needs no throw and may not exist. */
  value(board: Board, ply: number, evasions = 0): number {
    if (!inCheck(board) || evasions > MAX_EVASIONS) return this.estimate(board);
    const start = evasions * MAX_MOVES;
    const end = generateMoves(board, this.moves, start);
    if (end === start) return this.stuck(board, ply);
    let best = -Infinity;
    for (let index = start; index < end; index++) {
      const move = this.moves[index]!;
      const undo = board.make(move);
      best = Math.max(best, -this.value(board, ply + 1, evasions + 1));
      board.unmake(move, undo);
    }
    return this.expired(board) ? this.draw(board) : best;
  }

  /** What capturing the piece in this cell brings, roughly. */
  worth(cell: number): number {
    return this.evaluator.weight(TERM.pawn + cellKind(cell) - PAWN) + this.evaluator.stakes[slotOf(cell)]!;
  }

  /** Whether the game is drawn here, unless this is checkmate. */
  expired(board: Board): boolean {
    return board.quietMoves >= FIFTY_MOVES;
  }

  /** The value for a side with no legal move: stalemated, beaten, or about to crown. */
  stuck(board: Board, ply: number): number {
    this.nodes++;
    if (!inCheck(board)) return this.draw(board);
    const ours = board.turn === this.side;
    const heirLost = this.heir >= 0 && board.find(this.side, this.heir) < 0;
    // With a hidden king lost before the search it plays on for the mate: that draws, and gives nothing away.
    const beaten = ours ? this.lost + ply * HASTE : heirLost ? this.draw(board) : ply * HASTE - this.won;
    if (board.isCrowned(board.turn)) return beaten;

    let value = 0;
    let crownings = 0;
    const standing = this.estimate(board);
    for (const cell of board.cells) {
      if (cell === 0 || cellSide(cell) !== board.turn) continue;
      const odds = ours ? Number(cellName(cell) === this.heir) : this.suspicion[cellName(cell)]!;
      if (odds === 0) continue;
      const crowned = standing + this.evaluator.weight(TERM.crownedPawn + cellKind(cell) - PAWN);
      value += odds * Math.max(crowned, Math.min(beaten, standing));
      crownings += odds;
    }
    return value + (1 - crownings) * beaten;
  }

  /** What a draw is worth to the side to move. */
  draw(board: Board): number {
    return board.turn === this.side ? this.drawn : -this.drawn;
  }

  private estimate(board: Board): number {
    this.nodes++;
    if (this.expired(board)) return this.draw(board);
    const { evaluator } = this;
    const sign = board.turn === this.side ? 1 : -1;
    const value = sign * (evaluator.evaluate(board) + evaluator.staked) - this.stakedAtRoot;
    if (evaluator.fullness === 2 / 32 && !board.isCrowned(0) && !board.isCrowned(1)) return this.draw(board);
    // A lead fades as the fifty-move rule nears, which urges the leader to capture or promote.
    const left = 1 - 0.5 * (board.quietMoves / FIFTY_MOVES) ** 2;
    return sign * Math.min(this.won - 1, Math.max(this.lost + 1, value * left));
  }
}
