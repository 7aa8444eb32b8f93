/** What a room expects of the computer opponent. It follows from what a spectator knows. */
import { SIDES, type Side } from '../rules/index.js';
import { phaseOf, sideToMove, type Room } from './room.js';

export type Duty = 'draw' | 'move' | 'rematch';

/** Twice the computer's longest pause. By then the node that should have acted is taken to be gone. */
const OVERDUE_MS = 2000;

export const computerSide = (room: Room): Side | undefined => SIDES.find((side) => room.seats[side]?.bot);

export function computerDuty(room: Room): Duty | null {
  const side = computerSide(room);
  if (!side) return null;
  if (room.rematchOffer) return 'rematch';
  if (room.drawOffer) return 'draw';
  return phaseOf(room) === 'playing' && sideToMove(room) === side ? 'move' : null;
}

/** When any node should act for the computer, as a time of day. */
export const computerDueAt = (room: Room): number | null => computerDuty(room) && room.changedAt + OVERDUE_MS;
