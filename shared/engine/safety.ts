/** How exposed the royal piece and the hidden king are. */
import { capturesAlong, cellName, cellSide, LEAP, NEXT, type Board } from '../rules/engine.js';
import { chance } from './odds.js';
import { facesIn, firstName, namesIn, type AttackMap } from './attack-map.js';
import { TERM } from './weights.js';

/** Adds the terms for how near a side's royal piece is to being mated. */
export function royalSafety(board: Board, attackMap: AttackMap, side: number, terms: Float64Array): void {
  const { cells } = board;
  const { attackers, knightMovers } = attackMap;
  const royal = board.royal(side);
  const royalName = 1 << cellName(cells[royal]!);
  const enemy = side ^ 1;
  const enemyRoyalName = 1 << cellName(cells[board.royal(enemy)]!);
  let steps = 0;
  let pressed = 0;
  let shelter = 0;
  let refuges = 0;
  let checkers = 0;

  for (let direction = 0; direction < 8; direction++) {
    const neighbour = NEXT[royal * 8 + direction]!;
    for (let to = neighbour; to >= 0; to = NEXT[to * 8 + direction]!) {
      const cell = cells[to]!;
      const own = cell !== 0 && cellSide(cell) === side;
      const attack = namesIn(attackers[enemy * 64 + to]!);
      if (to === neighbour) {
        if (attack !== 0) pressed++;
        if (own) shelter++;
        else if (attack === 0) steps++;
      }
      if (attack === 0) {
        if (!own) refuges++;
      } else if (cell === 0 || own) {
        // A king takes at any distance, so a check along a line is safe only with a second piece behind it.
        const guards = namesIn(attackers[side * 64 + to]!) & ((attack & (attack - 1)) === 0 ? -1 : ~royalName);
        for (let names = guards === 0 ? attack & ~enemyRoyalName : 0; names !== 0; names &= names - 1) {
          const slot = enemy * 16 + firstName(names);
          if (capturesAlong(attackMap.kinds[slot]!, direction)) checkers |= attackMap.faces[slot]!;
        }
      }
      if (cell !== 0) break;
    }
    const leap = LEAP[royal * 8 + direction]!;
    if (leap >= 0 && attackers[side * 64 + leap] === 0) checkers |= facesIn(knightMovers[enemy * 64 + leap]!);
  }

  const moving = side === board.turn;
  const sign = moving ? 1 : -1;
  const check = chance(checkers);
  const file = royal & 7;
  const rank = royal >> 3;
  terms[TERM.royalCramped]! += sign / (1 + steps);
  terms[TERM.royalPressed]! += sign * (pressed / 4);
  terms[TERM.royalBesieged]! += sign * ((pressed * pressed) / 16);
  terms[TERM.royalShelter]! += sign * (shelter / 4);
  terms[TERM.royalRefuges]! += sign * (refuges / 8);
  terms[TERM.royalCentral]! += sign * ((Math.min(file, 7 - file) + Math.min(rank, 7 - rank)) / 4);
  terms[moving ? TERM.checkFaced : TERM.checkInHand] = check;
  terms[moving ? TERM.mateFaced : TERM.mateInHand] = check / (1 + steps * steps);
}

const PER_RANK = 0.025;
const PER_OPEN_SQUARE = 0.003;
const PER_CONTESTED_SQUARE = 0.008;
const UNDEFENDED = 0.06;

/**
 * A rough chance that a piece is lost later, beyond any search, for standing where it does. An attacked piece gets away
 * only if the dice name it, so safety lies in not being attacked: far back, on closed lines, and not worth taking.
 */
export function exposure({ cells }: Board, { attackers }: AttackMap, square: number): number {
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
