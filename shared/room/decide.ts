import { arbitrate } from './arbitration.js';
import { granted, type Command, type Context, type Decision } from './commands.js';
import { abort, claim, overdue, resign } from './ending.js';
import { preview } from './evolve.js';
import { offerDraw, offerRematch } from './offers.js';
import { choose, move } from './play.js';
import { isRated, type Room } from './room.js';
import { adopt, decline, join, release, rename } from './seats.js';

/** What a command does to a room. An accepted command that comes again is granted, with no events. */
export function decide(room: Room, command: Command, context: Context): Decision {
  const events = overdue(room, context);
  if (events.length === 0) return dispatch(room, command, context);
  // The command meets the game as the deadline left it.
  const late = dispatch(preview(room, events, context.now), command, context);
  return { ...late, events: [...events, ...late.events] };
}

function dispatch(room: Room, command: Command, context: Context): Decision {
  switch (command.type) {
    case 'join':
      return join(room, command);
    case 'adopt':
      return adopt(room, command);
    case 'rename':
      return rename(room, command);
    case 'decline':
      return decline(room, command, context);
    case 'hurry':
      return isRated(room) && !room.result ? granted({ type: 'hurried' }) : granted();
    case 'release':
      return release(room, command, context);
    case 'choose':
      return choose(room, command, context);
    case 'move':
      return move(room, command, context);
    case 'resign':
      return resign(room, command, context);
    case 'abort':
      return abort(room, command, context);
    case 'arbitrate':
      return arbitrate(room, command, context);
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
