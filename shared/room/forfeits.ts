/** A tournament game can't be aborted, so whoever keeps it from beginning loses it. */
import { bothHaveMoved, opponent, SIDES, win, type Result, type Turn } from '../rules/index.js';
import type { RoomEvent, Settings } from './events.js';
import { waitsFor, type Room } from './room.js';

export const ABORTED: Result = { score: '*', reason: 'aborted' };

/** Starts the time for the cards or a first move. It is service time, which no outage uses up. A league has its days. */
export const awaiting = (
  { tournament, days }: Settings,
  turns: readonly Pick<Turn, 'move'>[],
  time: number,
): RoomEvent[] =>
  tournament && !days && !bothHaveMoved(turns) ? [{ type: 'awaited', until: time + tournament.forfeitMs }] : [];

/** If neither side has chosen a card there is no winner, and the tournament counts a loss for both. */
export function noShow(room: Room): RoomEvent[] {
  const [absent, alsoAbsent] = SIDES.filter((side) => waitsFor(room, side));
  const result = absent && !alsoAbsent ? win(opponent(absent), 'abandonment') : ABORTED;
  return [{ type: 'ended', result, decidedBy: 'no-show' }];
}
