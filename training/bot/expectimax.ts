/**
 * The rival of the sampled tree, kept so that the choice between them can be measured again: depth-first expectimax on
 * the same evaluation, deepened while the budget lasts, and pruned to the most promising moves.
 */
import { Scorer } from '../../shared/engine/scorer.js';
import type { SearchOptions, SearchRequest } from '../../shared/engine/search-request.js';
import { ALL_FACES, facesOf, ChanceNode } from '../../shared/engine/odds.js';
import { generateMoves, inCheck, MAX_MOVES, moveFrom, moveText } from '../../shared/rules/engine.js';

const MAX_DEPTH = 8;
const list = new Int32Array(MAX_MOVES);
const options = new ChanceNode();
const bestFirst = (a: { value: number }, b: { value: number }) => b.value - a.value;

export function expectimax({ tracker, secret, moves }: SearchRequest, style: SearchOptions & { width?: number }) {
  const { board, dice } = tracker;
  const scorer = new Scorer(tracker, secret, style);
  const width = style.width ?? 4;

  function after(move: number, depth: number, ply: number): number {
    const undo = board.make(move);
    const value = -(depth === 0 ? scorer.value(board, ply) : beforeThrow(depth, ply));
    board.unmake(move, undo);
    return value;
  }

  /** Only a piece's best-looking move counts, and only those of the `width` best pieces are searched deeper. */
  function beforeThrow(depth: number, ply: number): number {
    const codes = list.slice(0, generateMoves(board, list));
    if (codes.length === 0) return scorer.terminalValue(board, ply);
    if (scorer.isFiftyMoveDraw(board)) return 0;
    const free = inCheck(board);
    const pieces: { from: number; move: number; value: number }[] = [];
    for (const move of codes) {
      const from = moveFrom(move);
      const value = after(move, 0, ply + 1);
      const last = pieces.at(-1);
      if (last?.from !== from) pieces.push({ from, move, value });
      else if (value > last.value) Object.assign(last, { move, value });
    }
    for (const piece of depth > 1 ? pieces.sort(bestFirst).slice(0, width) : []) {
      if (scorer.nodes < style.nodes) piece.value = after(piece.move, depth - 1, ply + 1);
    }
    let passed = 0;
    if (!free && dice !== 'off') {
      const undo = board.pass();
      passed = -scorer.value(board, ply + 1);
      board.unpass(undo);
    }
    options.clear();
    for (const { from, value } of pieces) {
      options.add(value, free ? ALL_FACES : facesOf(board.cells[from]!, from === board.royal(board.turn), dice));
    }
    return options.expected(passed);
  }

  let ranked = moves.map((move) => tracker.encode(move)).map((code) => ({ code, value: after(code, 0, 1) }));
  ranked.sort(bestFirst);
  for (let depth = 1; depth <= MAX_DEPTH && scorer.nodes < style.nodes; depth++) {
    const deeper = [];
    for (const { code } of ranked.slice(0, Math.max(3, 16 >> (depth - 1)))) {
      const value = tracker.timesSeenAfter(code) >= 2 ? 0 : after(code, depth, 1);
      if (scorer.nodes >= style.nodes) break;
      deeper.push({ code, value });
    }
    if (deeper.length > 0) ranked = deeper.sort(bestFirst);
  }
  return { move: moveText(ranked[0]!.code) };
}
