import type { LobbyEntry, View } from '../protocol/index.js';
import { SIDES } from '../rules/index.js';
import { computerDueAt } from './computer.js';
import { deadlineOf, isChallenge, reminderAt } from './days.js';
import { expiresAt, flagsAt } from './ending.js';
import { isPaused, type Room } from './room.js';
import { view } from './view.js';

export { URGENCY } from './follow-ups.js';
export { seatDetails, type SeatDetails } from './seat-details.js';

export type Listing = Omit<LobbyEntry, 'online'> & { readonly surplus?: true };

/** What the store indexes of a room, so that deadlines and the lobby need no room in memory. */
export interface Summary {
  readonly createdAt: number;
  /** When the running clock's flag falls, or a tournament game stops waiting, in service time. */
  readonly flagAt: number | null;
  /** When some node must look at the room though nobody has sent anything, as a time of day. */
  readonly wakeAt: number | null;
  /** The room's `Listing` as JSON, while the lobby shows it. */
  readonly listing: string | null;
  /** Whether the lobby keeps it while its host is away: a player's listed slow game. */
  readonly challenge?: boolean;
}

const listingOf = ({ id, phase, dice, players, clock, days, rated }: View): Listing => ({
  id,
  phase,
  dice,
  players,
  clock: clock && { initial: clock.initial, increment: clock.increment },
  ...(days && { days }),
  ...(rated && { rated }),
});

export const summarize = (room: Room): Summary => ({
  createdAt: room.createdAt,
  flagAt: isPaused(room) ? null : (room.waitsUntil ?? flagsAt(room)),
  wakeAt: computerDueAt(room) ?? expiresAt(room) ?? reminderAt(room) ?? deadlineOf(room),
  challenge: isChallenge(room) && SIDES.some((side) => room.seats[side]?.player),
  listing:
    room.settings.listed && !room.result
      ? JSON.stringify({ ...listingOf(view(room, 'spectator', 0, room.turns.length)), surplus: room.settings.surplus })
      : null,
});

export const sameSummary = (a: Summary, b: Summary): boolean =>
  a.flagAt === b.flagAt && a.wakeAt === b.wakeAt && a.listing === b.listing && a.challenge === b.challenge;
