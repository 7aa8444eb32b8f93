/** From what a socket sent to an answer: parse, then hand it to the room or the chat. */
import { refuse } from '../../../shared/common/outcome.js';
import { commandSchemas, type Ack, type CommandName } from '../../../shared/protocol/index.js';
import { opponent } from '../../../shared/rules/index.js';
import { badRequest } from '../../platform/refusals.js';
import type { Audience } from '../../live/audience.js';
import type { ChatRelay } from '../../live/chat.js';
import type { GameSocket } from '../../live/sockets.js';
import type { Games } from '../../games/games.js';
import { lagOf } from './lag.js';

export interface Sender {
  readonly socket: GameSocket;
  readonly audience: Audience;
  readonly games: Games;
  readonly chat: ChatRelay;
}

export const isCommandName = (name: unknown): name is CommandName =>
  typeof name === 'string' && Object.hasOwn(commandSchemas, name);

export async function answer(name: unknown, payload: unknown, sender: Sender): Promise<Ack> {
  if (!isCommandName(name)) {
    return refuse('bad-request', `the events are ${Object.keys(commandSchemas).join(', ')}`);
  }
  const { gameId, viewer, token } = sender.socket.data;
  if (name === 'chat') {
    const remark = commandSchemas.chat.safeParse(payload);
    if (!remark.success) return badRequest(remark.error.issues);
    if (!sender.audience.room.chat) return refuse('chat-off', 'chat is off in this game');
    const found = await sender.games.read(gameId);
    if (!found.ok) return found;
    return sender.chat.post(sender.audience, sender.socket.data, remark.data);
  }
  const parsed = commandSchemas[name].safeParse(payload);
  if (!parsed.success) return badRequest(parsed.error.issues);
  if (name === 'ping') return { ok: true };
  if (viewer === 'spectator') return refuse('not-a-player', 'a spectator can only watch and chat');
  return sender.games.send(name, parsed.data, {
    gameId,
    side: viewer,
    token,
    lag: lagOf(sender.socket),
    opponentGoneFor: sender.audience.goneFor(opponent(viewer)),
  });
}
