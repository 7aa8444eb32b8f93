/**
 * The plain opponent that level 3 is measured against. It ignores coming throws and both cards: alpha-beta, then
 * captures and check evasions, on material, pawn advance and nearness to the enemy king.
 */
import {
  cellKind,
  cellSide,
  generateMoves,
  inCheck,
  KING,
  MAX_MOVES,
  moveFrom,
  movePromotion,
  moveText,
  PAWN,
  type Board,
} from '../../shared/rules/engine.js';
import type { SearchRequest } from '../../shared/engine/search-request.js';

const VALUES = [0, 100, 350, 330, 500, 900, 0];
const MATE = 100_000;
const MAX_PLY = 10;
const lists = new Int32Array(MAX_MOVES * (MAX_PLY + 1));
const urgencies = new Int32Array(lists.length);

function evaluate(board: Board): number {
  let score = 0;
  for (let square = 0; square < 64; square++) {
    const cell = board.cells[square]!;
    if (cell === 0) continue;
    const side = cellSide(cell);
    const kind = cellKind(cell);
    const king = board.royal(side ^ 1);
    const distance = Math.max(Math.abs((square & 7) - (king & 7)), Math.abs((square >> 3) - (king >> 3)));
    const advance = kind === PAWN ? (square ^ (side * 56)) >> 3 : 0;
    const value = VALUES[kind]! + 2 * advance * advance + (kind === KING ? 0 : 3 * (7 - distance));
    score += side === board.turn ? value : -value;
  }
  return score;
}

/** Above 0 for captures and promotions: the greatest victim first, by the least attacker. */
function priority(board: Board, move: number): number {
  const victim = board.victim(move);
  const prize = (victim < 0 ? 0 : VALUES[cellKind(board.cells[victim]!)]!) + VALUES[movePromotion(move)]!;
  return prize && prize - cellKind(board.cells[moveFrom(move)]!);
}

function alphaBeta(board: Board, depth: number, ply: number, alpha: number, beta: number): number {
  if (ply >= MAX_PLY) return evaluate(board);
  const checked = inCheck(board);
  const quiescent = depth <= 0 && !checked;
  if (quiescent && (alpha = Math.max(alpha, evaluate(board))) >= beta) return alpha;
  const start = ply * MAX_MOVES;
  const all = generateMoves(board, lists, start);
  if (all === start) return checked ? ply - MATE : 0;

  let end = start;
  for (let index = start; index < all; index++) {
    const move = lists[index]!;
    const score = priority(board, move);
    if (quiescent && score === 0) continue;
    let at = end++;
    for (; at > start && urgencies[at - 1]! < score; at--) {
      lists[at] = lists[at - 1]!;
      urgencies[at] = urgencies[at - 1]!;
    }
    lists[at] = move;
    urgencies[at] = score;
  }
  for (let index = start; index < end && alpha < beta; index++) {
    const undo = board.make(lists[index]!);
    alpha = Math.max(alpha, -alphaBeta(board, depth - 1, ply + 1, -beta, -alpha));
    board.unmake(lists[index]!, undo);
  }
  return alpha;
}

export function baseline({ tracker, moves, random }: SearchRequest, plies = 2) {
  const { board } = tracker;
  const ordered = moves
    .map((move) => tracker.encode(move))
    .map((code) => ({ code, order: priority(board, code) + random() }))
    .sort((a, b) => b.order - a.order);
  let best = { code: 0, value: -Infinity };
  for (const { code } of ordered) {
    const undo = board.make(code);
    const value = -alphaBeta(board, plies - 1, 1, -Infinity, -best.value);
    board.unmake(code, undo);
    if (value > best.value) best = { code, value };
  }
  return { move: moveText(best.code) };
}
