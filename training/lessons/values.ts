/** What each kind of piece is worth: how far the engine's log-odds fall when one is taken off a middlegame's board. */
import { equalOdds } from '../../shared/engine/belief.js';
import { Evaluator, PUBLIC, VALUES } from '../../shared/engine/evaluator.js';
import { trainedNetwork } from '../../shared/engine/trained.js';
import { inCheck, squareIndex, type Board } from '../../shared/rules/engine.js';
import { bySide, Position, UNKNOWN_CARDS, type Kind } from '../../shared/rules/index.js';
import type { Played } from './shares.js';

const PLIES = [20, 25, 30, 35, 40];

const odds = bySide((side) => equalOdds(Position.initial, side));
const evaluator = new Evaluator(trainedNetwork('pieces'), UNKNOWN_CARDS, odds);
const values = new Float32Array(VALUES);

function logOdds(board: Board): number {
  evaluator.estimate(board, values, 0);
  return Math.atanh(values[PUBLIC]!);
}

/** What each piece of the side to move is worth to it, in a few positions of a game. */
export const worthOfPieces = ({ steps }: Played): { kind: Kind; worth: number }[] =>
  PLIES.flatMap((ply) => steps[ply]?.before ?? []).flatMap((position) => {
    const { turn } = position;
    if (position.inCheck || position.isCrowned(turn)) return [];
    const whole = logOdds(position.toBoard());
    return position.pieces().flatMap(({ side, kind, square }) => {
      if (side !== turn || kind === 'king') return [];
      const board = position.toBoard();
      board.cells[squareIndex(square)] = 0;
      const turned = board.clone();
      turned.pass();
      if (inCheck(board) || inCheck(turned)) return [];
      return { kind, worth: (side === 'white' ? 1 : -1) * (whole - logOdds(board)) };
    });
  });
