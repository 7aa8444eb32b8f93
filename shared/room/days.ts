/** Slow games, with days for each move. Their deadlines go by the time of day, and cost nothing while they wait. */
import { CHALLENGE_MS, DAY_MS } from '../protocol/constants.js';
import { phaseOf, type Room } from './room.js';

/** When the room stops waiting for a guest, the cards or a move. Null unless it is an unfinished slow game. */
export function deadlineOf(room: Room): number | null {
  const { days } = room.settings;
  if (!days || room.result || room.count) return null;
  return Math.max(room.extendedTo, room.movedAt + (phaseOf(room) === 'waiting' ? CHALLENGE_MS : days * DAY_MS));
}

/** The deadline that loses a game: for a move or, in a league, for the cards too. */
export const shownDeadline = (room: Room): number | null =>
  room.game || room.settings.tournament ? deadlineOf(room) : null;

/** When to tell the player that time is short: with a quarter of it left, and a day at most. */
export function reminderAt(room: Room): number | null {
  const deadline = deadlineOf(room);
  if (deadline === null || room.reminded || phaseOf(room) === 'waiting') return null;
  return deadline - Math.min(1, (room.settings.days ?? 0) / 4) * DAY_MS;
}

/** A listed slow game that waits for a guest. It can be taken up while the host is away. */
export const isChallenge = (room: Room): boolean =>
  room.settings.listed && room.settings.days !== undefined && phaseOf(room) === 'waiting';
