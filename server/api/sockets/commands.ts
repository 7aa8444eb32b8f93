/** From what a socket sent to an answer: parse, then hand it to the room or the chat. */
import { refuse } from '../../../shared/common/outcome.js';
import { commandSchemas, type Ack, type CommandName, type Payload } from '../../../shared/protocol/index.js';
import { opponent, type Side } from '../../../shared/rules/index.js';
import { badRequest } from '../../platform/refusals.js';
import { OK, type Command } from '../../../shared/room/commands.js';
import type { Rooms } from '../../games/rooms.js';
import { hashToken, newChoice, newGameId, newRoomSecrets, rematchToken } from '../../games/secrets.js';
import type { Audience } from '../../live/audience.js';
import type { ChatRelay } from '../../live/chat.js';
import type { GameSocket } from '../../live/sockets.js';

export interface Sender {
  readonly socket: GameSocket;
  readonly audience: Audience;
  readonly rooms: Rooms;
  readonly chat: ChatRelay;
}

type PlayerCommand = Exclude<CommandName, 'chat'>;

const TRANSLATIONS: { [Name in PlayerCommand]: (payload: Payload<Name>, side: Side, sender: Sender) => Command } = {
  choose: ({ card, salt }, side, { socket }) => ({
    type: 'choose',
    side,
    choice: newChoice(socket.data.gameId, side, card, salt),
  }),
  move: ({ ply, move }, side, { socket }) => ({ type: 'move', side, ply, move, lag: socket.data.lag }),
  resign: (_, side) => ({ type: 'resign', side }),
  abort: (_, side) => ({ type: 'abort', side }),
  claim: (_, side, { audience }) => ({ type: 'claim', side, opponentGoneFor: audience.goneFor(opponent(side)) }),
  draw: ({ action }, side) => ({ type: 'draw', side, action }),
  rematch: ({ action }, side, { socket }) => ({
    type: 'rematch',
    side,
    action,
    tokenHash: hashToken(rematchToken(String(socket.handshake.auth.token))),
    next: { id: newGameId(), secrets: newRoomSecrets() },
  }),
};

export const isCommandName = (name: unknown): name is CommandName =>
  typeof name === 'string' && Object.hasOwn(commandSchemas, name);

const translate = <Name extends PlayerCommand>(name: Name, payload: Payload<Name>, side: Side, sender: Sender) =>
  TRANSLATIONS[name](payload, side, sender);

export async function answer(name: unknown, payload: unknown, sender: Sender): Promise<Ack> {
  if (!isCommandName(name)) {
    return refuse('bad-request', `the events are ${Object.keys(commandSchemas).join(', ')}`);
  }
  const { gameId, viewer } = sender.socket.data;
  if (name === 'chat') {
    const remark = commandSchemas.chat.safeParse(payload);
    if (!remark.success) return badRequest(remark.error.issues);
    const found = await sender.rooms.read(gameId);
    if (!found.ok) return found;
    await sender.chat.post(sender.audience, viewer, remark.data);
    return OK;
  }
  const parsed = commandSchemas[name].safeParse(payload);
  if (!parsed.success) return badRequest(parsed.error.issues);
  if (viewer === 'spectator') return refuse('not-a-player', 'a spectator can only watch and chat');
  const outcome = await sender.rooms.run(gameId, translate(name, parsed.data, viewer, sender));
  return outcome.ok ? OK : outcome;
}
