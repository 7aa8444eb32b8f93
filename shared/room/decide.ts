import { SIDES } from '../rules/index.js';
import { granted, refused, type Command, type CommandOf, type Context, type Decision } from './commands.js';
import { abort, claim, overdue, resign } from './ending.js';
import { evolve } from './evolve.js';
import { offerDraw, offerRematch } from './offers.js';
import { choose, move } from './play.js';
import { seatOf, type Room } from './room.js';

/** What a command does to a room. An accepted command that comes again is granted, with no events. */
export function decide(room: Room, command: Command, context: Context): Decision {
  const events = overdue(room, context);
  if (events.length === 0) return dispatch(room, command, context);
  // The command meets the game as the deadline left it. A rematch is the one thing that it could still store.
  const ended = evolve(room.id, room, { seq: room.version, at: context.now, events });
  const late = dispatch(ended, command, context);
  return { ...late, events: [...events, ...late.events] };
}

function dispatch(room: Room, command: Command, context: Context): Decision {
  switch (command.type) {
    case 'join':
      return join(room, command);
    case 'choose':
      return choose(room, command, context);
    case 'move':
      return move(room, command, context);
    case 'resign':
      return resign(room, command, context);
    case 'abort':
      return abort(room, command, context);
    case 'claim':
      return claim(room, command, context);
    case 'draw':
      return offerDraw(room, command, context);
    case 'rematch':
      return offerRematch(room, command);
    case 'tick':
      return granted();
  }
}

function join(room: Room, { seat }: CommandOf<'join'>): Decision {
  if (seat.tokenHash !== null && seatOf(room, seat.tokenHash)) return granted();
  const side = SIDES.find((side) => !room.seats[side]);
  if (!side) return refused('room-full', 'both seats are taken');
  if (room.result) return refused('wrong-phase', 'the game was called off');
  return granted({ type: 'seated', side, seat });
}
