/** The endings that the board doesn't decide. */
import { EXPIRY_MS, GONE_MS, IDLE_MS } from '../protocol/constants.js';
import { bothHaveMoved, opponent, win, type Reason, type Result, type Side } from '../rules/index.js';
import { flagTime, stopClock } from './clock.js';
import { granted, refused, type CommandOf, type Context, type Decision } from './commands.js';
import { counted } from './count.js';
import { deadlineOf, reminderAt } from './days.js';
import type { RoomEvent } from './events.js';
import { ABORTED, noShow } from './forfeits.js';
import { isPaused, isRated, phaseOf, sideToMove, type Room } from './room.js';

export const wrongPhase = (room: Room): Decision =>
  refused('wrong-phase', `this can't be done while the game's phase is ${phaseOf(room)}`);

export function end(room: Room, result: Result, { time }: Context, by?: Side): RoomEvent[] {
  const ended: RoomEvent = by ? { type: 'ended', result, by } : { type: 'ended', result };
  if (!room.clock || room.clock.since === null) return [ended];
  return [{ type: 'clocked', clock: stopClock(room.clock, sideToMove(room), time) }, ended];
}

export const flagFall = (room: Room, context: Context): RoomEvent[] =>
  end(room, win(opponent(sideToMove(room)), 'timeout'), context);

/** In service time. */
export const flagsAt = (room: Room): number | null => room.clock && flagTime(room.clock, sideToMove(room));

/** The computer never claims a game, so leaving a rated one without a clock would otherwise cost nothing. */
const isLostByLeaving = (room: Room): boolean =>
  isRated(room) && !room.clock && Boolean(room.seats[opponent(sideToMove(room))]?.bot);

export const expiresAt = (room: Room): number | null =>
  room.result || room.settings.days || room.settings.tournament || (bothHaveMoved(room.turns) && !isLostByLeaving(room))
    ? null
    : Math.max(room.extendedTo, room.changedAt + EXPIRY_MS);

/** When the side to move has been idle long enough to lose a game that has no clock. */
export const claimableAt = (room: Room): number | null =>
  room.result || room.clock || room.settings.days || room.settings.tournament || !bothHaveMoved(room.turns)
    ? null
    : Math.max(room.extendedTo, room.movedAt + IDLE_MS);

/** The events of a deadline that has passed. */
export function overdue(room: Room, context: Context): RoomEvent[] {
  if (isPaused(room)) return [];
  if (room.count && room.game) return context.time >= (room.waitsUntil ?? Infinity) ? [counted(room.game)] : [];
  if (room.settings.days) return overdueSlow(room, context);
  if (context.time >= (room.waitsUntil ?? Infinity)) return noShow(room);
  if (context.time >= (flagsAt(room) ?? Infinity)) return flagFall(room, context);
  if (context.now < (expiresAt(room) ?? Infinity)) return [];
  return end(room, bothHaveMoved(room.turns) ? win(opponent(sideToMove(room)), 'abandonment') : ABORTED, context);
}

function overdueSlow(room: Room, context: Context): RoomEvent[] {
  const { now } = context;
  if (now >= (deadlineOf(room) ?? Infinity)) {
    if (bothHaveMoved(room.turns)) return flagFall(room, context);
    return room.settings.tournament ? noShow(room) : end(room, ABORTED, context);
  }
  return now >= (reminderAt(room) ?? Infinity) ? [{ type: 'reminded' }] : [];
}

const endedBy = (room: Room, side: Side, ...reasons: Reason[]): boolean =>
  room.endedBy === side && room.result !== null && reasons.includes(room.result.reason);

export function resign(room: Room, { side }: CommandOf<'resign'>, context: Context): Decision {
  if (endedBy(room, side, 'resignation', 'aborted')) return granted();
  if (room.result) return wrongPhase(room);
  const loses = room.game ?? room.settings.tournament;
  return granted(...end(room, loses ? win(opponent(side), 'resignation') : ABORTED, context, side));
}

export function abort(room: Room, { side }: CommandOf<'abort'>, context: Context): Decision {
  if (endedBy(room, side, 'aborted')) return granted();
  if (room.result) return wrongPhase(room);
  if (room.settings.tournament) return refused('wrong-phase', "a tournament game can't be aborted");
  if (bothHaveMoved(room.turns)) return refused('wrong-phase', "a game can't be aborted once both sides have moved");
  return granted(...end(room, ABORTED, context, side));
}

/** Only the time for which the opponent has owed a move counts against them. */
export function canClaim(room: Room, side: Side, opponentGoneFor: number, now: number): boolean {
  if (room.result || !bothHaveMoved(room.turns) || room.seats[opponent(side)]?.bot) return false;
  if (room.settings.days || sideToMove(room) === side || isPaused(room) || room.count) return false;
  const idleAt = claimableAt(room);
  return idleAt === null ? Math.min(opponentGoneFor, now - room.movedAt) >= GONE_MS : now >= idleAt;
}

export function claim(room: Room, { side, opponentGoneFor }: CommandOf<'claim'>, context: Context): Decision {
  if (endedBy(room, side, 'abandonment')) return granted();
  if (phaseOf(room) !== 'playing') return wrongPhase(room);
  if (!canClaim(room, side, opponentGoneFor, context.now)) {
    return refused('too-soon', 'your opponent has not abandoned the game');
  }
  return granted(...end(room, win(side, 'abandonment'), context, side));
}
