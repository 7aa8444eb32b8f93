import { cellSide, NEXT, type Board } from '../rules/engine.js';
import { chance } from './odds.js';
import { facesIn, type Survey } from './survey.js';

const PER_RANK = 0.025;
const PER_OPEN_SQUARE = 0.003;
const PER_CONTESTED_SQUARE = 0.008;
const UNDEFENDED = 0.06;

/**
 * A rough chance that a piece is lost later, beyond any search, for standing where it does. An attacked piece gets away
 * only if the dice name it, so safety lies in not being attacked: far back, on closed lines, and not worth taking.
 */
export function exposure({ cells }: Board, { attackers }: Survey, square: number): number {
  const side = cellSide(cells[square]!);
  let risk = PER_RANK * ((square ^ (side * 56)) >> 3);
  risk += UNDEFENDED * (1 - chance(facesIn(attackers[side * 64 + square]!)));
  for (let direction = 0; direction < 8; direction++) {
    for (let to = NEXT[square * 8 + direction]!; to >= 0 && cells[to] === 0; to = NEXT[to * 8 + direction]!) {
      const contested = attackers[(side ^ 1) * 64 + to] !== 0 && attackers[side * 64 + to] === 0;
      risk += contested ? PER_CONTESTED_SQUARE : PER_OPEN_SQUARE;
    }
  }
  return risk;
}
