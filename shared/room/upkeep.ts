/** Making up for the server's troubles: a system clock that was changed, an outage, a node that was lost. */
import { opponent, withSide, type Side } from '../rules/index.js';
import type { Correction } from './corrections.js';
import { deadlineOf } from './days.js';
import { claimableAt, expiresAt } from './ending.js';
import type { RoomEvent } from './events.js';
import { preview } from './evolve.js';
import { sideToMove, waitsFor, type Room } from './room.js';

/** What the store knows of the time of day. */
export interface Timekeeping {
  /** Every correction so far, in order. */
  readonly corrections: readonly Correction[];
  /** After an outage, no limit runs out before this time of day. */
  readonly graceUntil: number;
}

/** The limit that goes by the time of day, if the room has one. */
export const limitOf = (room: Room): number | null => deadlineOf(room) ?? expiresAt(room) ?? claimableAt(room);

/** The events that apply the corrections which a room has missed, and then the grace. */
export function upkeep(room: Room, { corrections, graceUntil }: Timekeeping, now: number): RoomEvent[] {
  if (room.result) return [];
  const events: RoomEvent[] =
    room.corrections === corrections.length
      ? []
      : [{ type: 'retimed', apply: corrections.slice(room.corrections), count: corrections.length }];
  if (now < graceUntil && (limitOf(preview(room, events, now)) ?? Infinity) < graceUntil)
    events.push({ type: 'extended', until: graceUntil });
  return events;
}

/** A span of service time in which a side could not have moved. */
export interface Hindrance {
  readonly side: Side;
  readonly from: number;
  readonly to: number;
  /** The side may have been back, and moved, for up to this long before that was noticed. The doubt is theirs to keep. */
  readonly doubt: number;
}

/** Gives a side back the time that it was charged in the span. No time is given twice, so any node may ask, and ask again. */
export function refund(room: Room, { side, to, doubt, ...span }: Hindrance): RoomEvent[] {
  const { clock, waitsUntil, refundedTo } = room;
  const refunded: RoomEvent = { type: 'refunded', side, until: to };
  const from = Math.max(span.from, refundedTo[side]);
  if (waitsUntil !== null) {
    // Both sides share the time for choosing their cards.
    const lost = to - (room.game ? from : Math.max(from, refundedTo[opponent(side)]));
    return lost > 0 && waitsFor(room, side) ? [{ type: 'awaited', until: waitsUntil + lost }, refunded] : [];
  }
  if (!clock || clock.since === null) return [];
  const lost =
    side === sideToMove(room)
      ? to - Math.max(from, clock.since - doubt)
      : Math.min(doubt, Math.min(to, clock.since) - from);
  const remaining = withSide(clock.remaining, side, clock.remaining[side] + lost);
  return lost > 0 ? [{ type: 'clocked', clock: { ...clock, remaining } }, refunded] : [];
}
