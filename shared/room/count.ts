/** The count in a room: at once after a quiet turn, or else after further turns of a few seconds each. */
import { COUNT_TURN_MS } from '../protocol/constants.js';
import type { CountCall } from '../protocol/index.js';
import { delaysCount } from '../rules/count.js';
import { bothHaveMoved, resultOfCount, stepsOf, type Game } from '../rules/index.js';
import { stopClock } from './clock.js';
import type { RoomEvent } from './events.js';
import { ABORTED } from './forfeits.js';
import { sideToMove, type Room } from './room.js';

export const counted = ({ position, cards }: Game): RoomEvent => ({
  type: 'ended',
  result: resultOfCount(position, cards),
});

export const awaitingCount = (time: number): RoomEvent => ({ type: 'awaited', until: time + COUNT_TURN_MS });

/** The clock stops for good, since each further turn has a time of its own. */
export function callCount(room: Room, call: CountCall, time: number): RoomEvent[] {
  const { game, clock, turns, crownedAt, start } = room;
  if (room.result || room.count) return [];
  const called: RoomEvent = { type: 'count-called', call };
  if (!game || !bothHaveMoved(turns)) return [called, { type: 'ended', result: ABORTED }];
  const last = stepsOf({ log: { from: 0, turns }, cards: game.cards, crownedAt }, start).at(-1);
  const stopped: RoomEvent[] = clock ? [{ type: 'clocked', clock: stopClock(clock, sideToMove(room), time) }] : [];
  return [called, ...stopped, last && delaysCount(last) ? awaitingCount(time) : counted(game)];
}
