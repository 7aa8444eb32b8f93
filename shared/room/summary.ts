import type { LobbyEntry, View } from '../protocol/index.js';
import { computerDueAt } from './computer.js';
import { expiresAt, flagsAt } from './ending.js';
import type { Room } from './room.js';
import { view } from './view.js';

export type Listing = Omit<LobbyEntry, 'online'>;

/** What the store indexes of a room, so that deadlines and the lobby need no room in memory. */
export interface Summary {
  readonly createdAt: number;
  /** When the running clock's flag falls, in service time. */
  readonly flagAt: number | null;
  /** When some node must look at the room though nobody has sent anything, as a time of day. */
  readonly wakeAt: number | null;
  /** The room's `Listing` as JSON, while the lobby shows it. */
  readonly listing: string | null;
}

const listingOf = ({ id, phase, dice, players, clock }: View): Listing => ({
  id,
  phase,
  dice,
  players,
  clock: clock && { initial: clock.initial, increment: clock.increment },
});

export const summarize = (room: Room): Summary => ({
  createdAt: room.createdAt,
  flagAt: flagsAt(room),
  wakeAt: computerDueAt(room) ?? expiresAt(room),
  listing:
    room.settings.listed && !room.result
      ? JSON.stringify(listingOf(view(room, 'spectator', 0, room.turns.length)))
      : null,
});

export const sameSummary = (a: Summary, b: Summary): boolean =>
  a.flagAt === b.flagAt && a.wakeAt === b.wakeAt && a.listing === b.listing;
