/** What a tournament's organiser can do to one of its games. None of it shows or depends on a card. */
import type { PairingScore } from '../protocol/index.js';
import { bothHaveMoved, draw, SIDES, win, type Result } from '../rules/index.js';
import { granted, type CommandOf, type Context, type Decision } from './commands.js';
import { end } from './ending.js';
import type { RoomEvent } from './events.js';
import { ABORTED } from './forfeits.js';
import type { Room } from './room.js';

/** The nearest ending that a record can hold. A game that no longer counts may be played out, once it has begun. */
function resultFor(room: Room, score: PairingScore): Result | null {
  if (score === '1-0' || score === '0-1') return win(score === '1-0' ? 'white' : 'black', 'abandonment');
  if (score !== '1/2-1/2' && !bothHaveMoved(room.turns)) return ABORTED;
  return score === '*' ? null : draw('agreement');
}

export function arbitrate(room: Room, { names, score }: CommandOf<'arbitrate'>, context: Context): Decision {
  const renamed = SIDES.flatMap((side): RoomEvent[] => {
    const [seat, name] = [room.seats[side], names[side]];
    // A seat that has been given up stays nameless.
    return seat?.player && seat.name !== name ? [{ type: 'reseated', side, seat: { ...seat, name } }] : [];
  });
  const result = score && !room.result ? resultFor(room, score) : null;
  const ending = result ? end(room, result, context) : [];
  return granted(
    ...renamed,
    ...ending.map((event): RoomEvent => (event.type === 'ended' ? { ...event, decidedBy: 'organiser' } : event)),
  );
}
