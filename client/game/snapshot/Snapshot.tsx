/** A game's present position and throw, drawn from one view and without its history. */
import type { View } from '../../../shared/protocol/index.js';
import { positionOf } from '../../../shared/art/picture.js';
import type { Side } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import { Dice } from '../../board/Dice.js';
import { lastMoveOf, showPosition } from '../../../shared/art/squares.js';
import { boardLabels, diceLabels } from '../../content/labels.js';

export function BoardSnapshot({ view, label }: { view: View; label: string }) {
  const position = positionOf(view);
  const lastMove = lastMoveOf(view.log.turns);
  return position && <Board labels={boardLabels} {...showPosition(position)} lastMove={lastMove} picture={label} />;
}

/** The dice, if it is this side's turn and it has thrown. */
export function OpenThrow({ view, side }: { view: View; side: Side }) {
  const position = positionOf(view);
  if (!view.throw || position?.turn !== side) return null;
  return <Dice key={view.ply} labels={diceLabels} faces={view.throw} position={position} setting={view.dice} roll />;
}
