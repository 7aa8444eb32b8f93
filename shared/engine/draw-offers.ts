/** The computer's answer to a draw offer. It takes the spectator's view, so it can't betray the card. */
import type { View } from '../protocol/index.js';
import { bySide, Position, UNKNOWN_CARDS, unwrap, type Side } from '../rules/index.js';
import { equalOdds } from './belief.js';
import { Evaluator, PUBLIC, VALUES } from './evaluator.js';
import { trainedNetwork } from './trained.js';

/** As a lead: an expected score of one in three. */
const LOSING = -1 / 3;
/** It also takes a draw when this many moves have brought no capture, unless it is ahead by `WINNING`. */
const STALLED_MOVES = 40;
const WINNING = 0.25;

/** It goes by the board alone, as if both hidden kings were on it. */
export function acceptsDraw(view: View, side: Side): boolean {
  const position = unwrap(Position.fromFen(`${view.fen} ${view.names}`));
  const odds = bySide((owner) => equalOdds(position, owner));
  const values = new Float32Array(VALUES);
  new Evaluator(trainedNetwork(view.dice), UNKNOWN_CARDS, odds).estimate(position.toBoard(), values, 0);
  const lead = (side === 'white' ? 1 : -1) * values[PUBLIC]!;
  return lead < (position.quietMoves >= STALLED_MOVES ? WINNING : LOSING);
}
