/** What a room expects of the computer opponent. It follows from what a spectator knows. */
import { SIDES, type Side } from '../rules/index.js';
import { phaseOf, sideToMove, type Room } from './room.js';

/** What the computer has to answer: an offer, or its turn. */
export interface ComputerDuty {
  readonly side: Side;
  readonly type: 'draw' | 'move' | 'rematch';
}

/** Twice the computer's longest pause. By then the node that should have acted is taken to be gone. */
const OVERDUE_MS = 2000;

export function computerDuty(room: Room): ComputerDuty | null {
  const side = SIDES.find((side) => room.seats[side]?.bot);
  if (!side) return null;
  if (room.rematchOffer) return { side, type: 'rematch' };
  if (room.drawOffer) return { side, type: 'draw' };
  return phaseOf(room) === 'playing' && sideToMove(room) === side ? { side, type: 'move' } : null;
}

/** When any node should act for the computer, as a time of day. */
export const computerDueAt = (room: Room): number | null => computerDuty(room) && room.changedAt + OVERDUE_MS;
