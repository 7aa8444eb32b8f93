import type { Board } from './board.js';
import { MAX_MOVES } from './codes.js';
import { generateMoves } from './movegen.js';
import type { Position } from './position.js';

/** The count of move-tree leaves at `depth`, with no dice, crowning or draw rules. */
export function perft(position: Position, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0) throw new RangeError(`the depth must be a whole number, not ${depth}`);
  return depth === 0 ? 1 : count(position.toBoard(), depth, new Int32Array(depth * MAX_MOVES), 0);
}

function count(board: Board, depth: number, moves: Int32Array, start: number): number {
  const end = generateMoves(board, moves, start);
  if (depth === 1) return end - start;
  let leaves = 0;
  for (let index = start; index < end; index++) {
    const move = moves[index]!;
    const undo = board.make(move);
    leaves += count(board, depth - 1, moves, end);
    board.unmake(move, undo);
  }
  return leaves;
}
