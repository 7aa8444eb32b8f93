/** What says whether there is work for `adoption.ts` or `push.ts`, which are fetched only then. */
import type { SeatGrant } from '../../shared/protocol/index.js';
import { stored, storedFlag } from '../platform/storage.js';
import { seats } from './seats.js';

/** Whether notifications were turned on in this browser. */
export const pushWanted = storedFlag('push', false);

/** The seats that have been offered to a player. It is null in the storage of a release that had no players. */
export const offered = stored<readonly string[] | null>('offered-seats', null, Array.isArray);

export const seatName = ({ id, side }: SeatGrant): string => `${id}:${side}`;

export function seatsToOffer(): SeatGrant[] {
  const done = new Set(offered.peek());
  return seats.peek().filter((seat) => !done.has(seatName(seat)));
}
