import { DICE, PASS, type DiceSetting, type Face, type Piece, type Position } from '../../../shared/rules/index.js';

/** The chance that a throw by a piece's side names it, by one of its faces or by a joker. */
export function chanceOfBeingNamed(position: Position, { side, name }: Piece, dice: DiceSetting): number {
  const onTurn = position.turn === side ? position : position.apply(PASS);
  const misses = (face: Face) => onTurn.named([face], dice).every((piece) => piece.name !== name);
  return 1 - DICE.reduce((chance, die) => (chance * die.filter(misses).length) / die.length, 1);
}
