/** With the dice off there is no chance to average over, and cutting off refuted moves beats sampling. */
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
import type { Judge } from './judge.js';
import type { Memory } from './memory.js';

const MAX_PLY = 24;
/** The width of a window that only asks whether a move is better. */
const SLIVER = 1e-4;
/** Quiet moves after this many are first searched less deeply. */
const EARLY_MOVES = 5;
/** In the search of captures, how much more than its victim one is trusted to bring. */
const CAPTURE_MARGIN = 0.5;

/** Moves are tried in the order: captures, the quiet move that last refuted at this ply, and others by their record. */
const CAPTURE = 2e9;
const KILLER = 1e9;

export class AlphaBeta {
  /** Once set, the values returned mean nothing. */
  stopped = false;

  private readonly board: Board;
  /** By ply, the positions of the line being searched. */
  private readonly line = new Int32Array(MAX_PLY + 1);
  private readonly moves = new Int32Array(MAX_MOVES * (MAX_PLY + 1));
  private readonly urgency = new Float64Array(this.moves.length);
  private readonly killers = new Int32Array(MAX_PLY + 1);
  /** By side, from-square and to-square. */
  private readonly record = new Float64Array(2 * 64 * 64);

  constructor(
    private readonly memory: Memory,
    private readonly judge: Judge,
    private readonly mustStop: () => boolean,
  ) {
    this.board = memory.board;
  }

  /** A move's value for its maker, `depth` plies deep, the move included. It is exact only above `alpha`. */
  after(move: number, depth: number, alpha: number, beta = Infinity, ply = 0, reduction = 0): number {
    const { board } = this;
    const undo = board.make(move);
    const checks = inCheck(board);
    // The answers to a check are few, so it costs no depth.
    const left = checks && depth > 0 && ply < MAX_PLY / 2 ? depth : depth - 1;
    let value = Infinity;
    if (left > 0 && alpha > -Infinity && (reduction > 0 || beta - alpha > 2 * SLIVER)) {
      value = -this.search(checks ? left : left - reduction, -alpha - SLIVER, -alpha, ply + 1, checks);
    }
    if (value > alpha) value = -this.search(left, -beta, -alpha, ply + 1, checks);
    board.unmake(move, undo);
    return value;
  }

  private search(depth: number, alpha: number, beta: number, ply: number, checked: boolean): number {
    const { board, judge, moves } = this;
    if (ply >= MAX_PLY || judge.expired(board)) return judge.value(board, ply);
    if (this.repeats(ply)) return judge.draw(board);
    if (depth > 0 && (this.stopped ||= this.mustStop())) return 0;
    const capturesOnly = depth <= 0 && !checked;
    const standing = checked ? -Infinity : judge.value(board, ply);
    if (capturesOnly && standing >= beta) return standing;

    const start = ply * MAX_MOVES;
    let end = generateMoves(board, moves, start);
    if (end === start) return judge.stuck(board, ply);
    if (depth > 0 && standing >= beta && this.holdsAfterPass(depth, beta, ply)) return beta;
    end = this.rank(start, end, ply, capturesOnly ? alpha - standing - CAPTURE_MARGIN : null);

    let best = capturesOnly ? standing : -Infinity;
    for (let index = start; index < end && best < beta; index++) {
      const quiet = this.bringBest(index, end) < CAPTURE;
      const move = moves[index]!;
      const late = quiet && !checked && depth > 1 ? index - start - EARLY_MOVES : -1;
      const reduction = late < 0 ? 0 : late < 3 * EARLY_MOVES ? 1 : 2;
      best = Math.max(best, this.after(move, depth, Math.max(alpha, best), beta, ply, reduction));
      if (best >= beta && quiet && depth > 0) {
        this.killers[ply] = move;
        this.record[(board.turn << 12) | (move & 0xfff)]! += depth * depth;
      }
    }
    return best;
  }

  /** What can be repeated once can be repeated again, so that counts as a draw. The root weighs its own moves. */
  private repeats(ply: number): boolean {
    const { line, memory } = this;
    const key = (line[ply] = memory.key());
    for (let earlier = ply - 4; earlier > 0; earlier -= 2) if (line[earlier] === key) return true;
    return ply > 1 && this.board.quietMoves >= 4 && memory.timesSeen(key) > 0;
  }

  /** Whether the position is good enough even with no move made. Every piece has moves to spare, so that is safe. */
  private holdsAfterPass(depth: number, beta: number, ply: number): boolean {
    const undo = this.board.pass();
    const value = -this.search(depth - 3, -beta, -beta + SLIVER, ply + 1, false);
    this.board.unpass(undo);
    return value >= beta;
  }

  /** Gives each move its urgency. With `needed`, keeps only the captures and promotions that bring that much. */
  private rank(start: number, end: number, ply: number, needed: number | null): number {
    const { board, moves, urgency } = this;
    let kept = start;
    for (let index = start; index < end; index++) {
      const move = moves[index]!;
      const victim = board.victim(move);
      const promotes = movePromotion(move) === QUEEN;
      const prize = victim < 0 ? 0 : this.judge.worth(board.cells[victim]!);
      const forcing = victim >= 0 || promotes;
      if (needed !== null && (!forcing || (!promotes && prize < needed))) continue;
      moves[kept] = move;
      urgency[kept++] = forcing
        ? CAPTURE + 100 * (prize + 1 + Number(promotes)) - cellKind(board.cells[moveFrom(move)]!)
        : move === this.killers[ply]
          ? KILLER
          : this.record[(board.turn << 12) | (move & 0xfff)]!;
    }
    return kept;
  }

  /** Swaps the most urgent of the remaining moves to `index`, and returns its urgency. */
  private bringBest(index: number, end: number): number {
    const { moves, urgency } = this;
    let best = index;
    for (let other = index + 1; other < end; other++) if (urgency[other]! > urgency[best]!) best = other;
    const move = moves[best]!;
    const most = urgency[best]!;
    moves[best] = moves[index]!;
    urgency[best] = urgency[index]!;
    moves[index] = move;
    return most;
  }
}
