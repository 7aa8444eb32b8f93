/** Alpha-beta search. With the dice off there is no chance to average over, and cutting off refuted moves beats sampling. */
import {
  cellKind,
  generateMoves,
  inCheck,
  MAX_MOVES,
  moveFrom,
  movePromotion,
  QUEEN,
  type Board,
} from '../rules/engine.js';
import { MAX_EVASIONS, type Scorer } from './scorer.js';
import type { GameTracker } from './game-tracker.js';

const MAX_PLY = 24;
/** The width of principal variation search's null window, which only asks whether a move is better. */
const NULL_WINDOW = 1e-4;
/** Late move reductions: quiet moves after this many are first searched less deeply. */
const UNREDUCED_MOVES = 5;
/** Delta pruning in the quiescence search: the most that a capture is assumed to gain beyond its victim. */
const DELTA_MARGIN = 0.5;

/** Move ordering: captures, then this ply's killer move, then the rest by the history heuristic. */
const CAPTURE = 2e9;
const KILLER = 1e9;

export class AlphaBeta {
  /** Once set, the values returned mean nothing. */
  stopped = false;

  private readonly board: Board;
  /** By ply, the positions of the line being searched. */
  private readonly line = new Int32Array(MAX_PLY + 1);
  /** By ply, how many positions in a row have been checks. A king and a crowned knight can trade them without end. */
  private readonly checksInARow = new Int32Array(MAX_PLY + 1);
  private readonly moves = new Int32Array(MAX_MOVES * (MAX_PLY + 1));
  private readonly priority = new Float64Array(this.moves.length);
  private readonly killers = new Int32Array(MAX_PLY + 1);
  /** The history heuristic's counts, by side, from-square and to-square. */
  private readonly history = new Float64Array(2 * 64 * 64);

  constructor(
    private readonly tracker: GameTracker,
    private readonly scorer: Scorer,
    private readonly mustStop: () => boolean,
  ) {
    this.board = tracker.board;
  }

  /** A move's value for its maker, `depth` plies deep, the move included. It is exact only above `alpha`. */
  after(move: number, depth: number, alpha: number, beta = Infinity, ply = 0, reduction = 0): number {
    const { board } = this;
    const undo = board.make(move);
    const checks = inCheck(board);
    // Check extension: evasions are few, so a check costs no depth.
    const left = checks && depth > 0 && ply < MAX_PLY / 2 ? depth : depth - 1;
    let value = Infinity;
    if (left > 0 && alpha > -Infinity && (reduction > 0 || beta - alpha > 2 * NULL_WINDOW)) {
      value = -this.search(checks ? left : left - reduction, -alpha - NULL_WINDOW, -alpha, ply + 1, checks);
    }
    if (value > alpha) value = -this.search(left, -beta, -alpha, ply + 1, checks);
    board.unmake(move, undo);
    return value;
  }

  private search(depth: number, alpha: number, beta: number, ply: number, checked: boolean): number {
    const { board, scorer, moves } = this;
    if (ply >= MAX_PLY || scorer.isFiftyMoveDraw(board)) return scorer.value(board, ply);
    if (this.repeats(ply)) return scorer.draw(board);
    this.checksInARow[ply] = checked ? this.checksInARow[ply - 1]! + 1 : 0;
    if (this.checksInARow[ply] > MAX_EVASIONS) return scorer.value(board, ply, MAX_EVASIONS);
    if (depth > 0 && (this.stopped ||= this.mustStop())) return 0;
    const capturesOnly = depth <= 0 && !checked;
    const staticValue = checked ? -Infinity : scorer.value(board, ply);
    if (capturesOnly && staticValue >= beta) return staticValue;

    const start = ply * MAX_MOVES;
    let end = generateMoves(board, moves, start);
    if (end === start) return scorer.terminalValue(board, ply);
    if (depth > 0 && staticValue >= beta && this.nullMoveFailsHigh(depth, beta, ply)) return beta;
    end = this.orderMoves(start, end, ply, capturesOnly ? alpha - staticValue - DELTA_MARGIN : null);

    let best = capturesOnly ? staticValue : -Infinity;
    for (let index = start; index < end && best < beta; index++) {
      const quiet = this.selectNext(index, end) < CAPTURE;
      const move = moves[index]!;
      const late = quiet && !checked && depth > 1 ? index - start - UNREDUCED_MOVES : -1;
      const reduction = late < 0 ? 0 : late < 3 * UNREDUCED_MOVES ? 1 : 2;
      best = Math.max(best, this.after(move, depth, Math.max(alpha, best), beta, ply, reduction));
      if (best >= beta && quiet && depth > 0) {
        this.killers[ply] = move;
        this.history[(board.turn << 12) | (move & 0xfff)]! += depth * depth;
      }
    }
    return best;
  }

  /** What can be repeated once can be repeated again, so that counts as a draw. The root weighs its own moves. */
  private repeats(ply: number): boolean {
    const { line, tracker } = this;
    const key = (line[ply] = tracker.key());
    for (let earlier = ply - 4; earlier > 0; earlier -= 2) if (line[earlier] === key) return true;
    return ply > 1 && this.board.quietMoves >= 4 && tracker.timesSeen(key) > 0;
  }

  /** Null-move pruning. Every piece has moves to spare, so zugzwang is no concern. */
  private nullMoveFailsHigh(depth: number, beta: number, ply: number): boolean {
    const undo = this.board.pass();
    const value = -this.search(depth - 3, -beta, -beta + NULL_WINDOW, ply + 1, false);
    this.board.unpass(undo);
    return value >= beta;
  }

  /** Gives each move its priority. With `needed`, keeps only the captures and promotions that bring that much. */
  private orderMoves(start: number, end: number, ply: number, needed: number | null): number {
    const { board, moves, priority } = this;
    let kept = start;
    for (let index = start; index < end; index++) {
      const move = moves[index]!;
      const victim = board.victim(move);
      const promotes = movePromotion(move) === QUEEN;
      const prize = victim < 0 ? 0 : this.scorer.worth(board.cells[victim]!);
      const forcing = victim >= 0 || promotes;
      if (needed !== null && (!forcing || (!promotes && prize < needed))) continue;
      moves[kept] = move;
      priority[kept++] = forcing
        ? CAPTURE + 100 * (prize + 1 + Number(promotes)) - cellKind(board.cells[moveFrom(move)]!)
        : move === this.killers[ply]
          ? KILLER
          : this.history[(board.turn << 12) | (move & 0xfff)]!;
    }
    return kept;
  }

  /** Swaps the remaining move of the highest priority to `index`, and returns its priority. */
  private selectNext(index: number, end: number): number {
    const { moves, priority } = this;
    let best = index;
    for (let other = index + 1; other < end; other++) if (priority[other]! > priority[best]!) best = other;
    const move = moves[best]!;
    const most = priority[best]!;
    moves[best] = moves[index]!;
    priority[best] = priority[index]!;
    moves[index] = move;
    return most;
  }
}
