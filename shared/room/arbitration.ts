/** What a tournament can do to one of its games. None of it shows or depends on a card, unless it ends the game. */
import type { PairingScore } from '../protocol/index.js';
import { bothHaveMoved, draw, SIDES, win, type Result } from '../rules/index.js';
import { stopClock } from './clock.js';
import { granted, type CommandOf, type Context, type Decision } from './commands.js';
import { callCount } from './count.js';
import { end } from './ending.js';
import type { RoomEvent } from './events.js';
import { preview } from './evolve.js';
import { ABORTED, awaiting } from './forfeits.js';
import { sideToMove, type Room } from './room.js';

/** The nearest ending that a record can hold. A game that no longer counts may be played out, once it has begun. */
function resultFor(room: Room, score: PairingScore): Result | null {
  if (score === '1-0' || score === '0-1') return win(score === '1-0' ? 'white' : 'black', 'abandonment');
  if (score !== '1/2-1/2' && !bothHaveMoved(room.turns)) return ABORTED;
  return score === '*' ? null : draw('agreement');
}

/** An instruction that another node's newer one has overtaken changes nothing. A wait for a card or first move begins anew. */
function togglePause(room: Room, toggles: number, time: number): RoomEvent[] {
  const { clock, turns, settings } = room;
  if (room.result || room.count || toggles <= room.pauseToggles) return [];
  const toggled: RoomEvent = { type: 'pause-toggled', toggles };
  if (!clock || !bothHaveMoved(turns)) return [toggled, ...awaiting(settings, turns, time)];
  const since = toggles % 2 === 1 ? null : time;
  return [toggled, { type: 'clocked', clock: { ...stopClock(clock, sideToMove(room), time), since } }];
}

function rule(room: Room, score: PairingScore, context: Context): RoomEvent[] {
  const result = room.result ? null : resultFor(room, score);
  const ending = result ? end(room, result, context) : [];
  return ending.map((event) => (event.type === 'ended' ? { ...event, decidedBy: 'organiser' } : event));
}

export function arbitrate(room: Room, command: CommandOf<'arbitrate'>, context: Context): Decision {
  const { names, score, count, pauseToggles } = command;
  const events = SIDES.flatMap((side): RoomEvent[] => {
    const [seat, name] = [room.seats[side], names[side]];
    // A seat that has been given up stays nameless.
    return seat?.player && seat.name !== name ? [{ type: 'reseated', side, seat: { ...seat, name } }] : [];
  });
  events.push(...togglePause(room, pauseToggles, context.time));
  const toggled = preview(room, events, context.now);
  if (score) return granted(...events, ...rule(toggled, score, context));
  return granted(...events, ...(count ? callCount(toggled, count, context.time) : []));
}
