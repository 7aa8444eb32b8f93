import { Position, unwrap } from 'rey-oculto/rules';
import { picker } from '../../support/random.js';

const pick = picker(400);

/** A random move that keeps a game going with a full board: no check, and no capture until the fifty-move rule nears. */
export function prolong({ fen, moves }) {
  const position = unwrap(Position.fromFen(fen));
  const mustReset = position.quietMoves > 75;
  for (let tries = 0; tries < 30; tries++) {
    const move = pick(moves);
    const after = position.after(move);
    if (!after.inCheck && mustReset === (after.quietMoves === 0)) return move;
  }
  return pick(moves);
}
