/** The main namespace: one socket for each viewer of a game. */
import type { Logger } from 'pino';
import type { Refusal } from '../../shared/outcome.js';
import { authSchema, type Ack } from '../../shared/protocol/index.js';
import { badRequest, refusalFor } from '../refusals.js';
import type { Rooms } from '../rooms.js';
import { visit } from '../seating.js';
import type { ServiceTime } from '../service-time.js';
import type { Audiences } from './audiences.js';
import type { ChatRelay } from './chat.js';
import { answer, isCommandName, type Sender } from './commands.js';
import { measureLag } from './lag.js';
import type { GameServer, GameSocket } from './types.js';

interface Services {
  readonly rooms: Rooms;
  readonly audiences: Audiences;
  readonly chat: ChatRelay;
  readonly clock: ServiceTime;
  readonly log: Logger;
}

export const connectError = (data: Refusal): Error => Object.assign(new Error(data.message), { data });

export function serveGames(io: GameServer, { rooms, audiences, chat, clock, log }: Services): void {
  io.use((socket, next) => {
    void admit(socket, rooms)
      .catch((error: unknown) => refusalFor(error, log))
      .then((admission) => next(admission.ok ? undefined : connectError(admission.error)));
  });

  io.on('connection', (socket) => {
    const { admitted } = socket.data;
    if (!admitted) throw new Error('a socket connected without a handshake');
    socket.data.admitted = null;
    const audience = audiences.open(admitted);
    const sender = { socket, audience, rooms, chat };

    audience.add(socket);
    socket.on('disconnect', () => audience.remove(socket));
    socket.onAny((name: unknown, ...args: unknown[]) => void receive(name, args, sender, log));
    chat.greet(audience, socket).catch((error: unknown) => refusalFor(error, log));
    measureLag(socket, audience, clock.now);
  });
}

async function admit(socket: GameSocket, rooms: Rooms): Promise<Ack> {
  const auth = authSchema.safeParse(socket.handshake.auth);
  if (!auth.success) return badRequest(auth.error.issues);
  const visited = await visit(rooms, auth.data.gameId, auth.data.token ?? undefined);
  if (!visited.ok) return visited;
  const { room, viewer } = visited.value;
  socket.data = { gameId: room.id, viewer, admitted: room, lag: 0 };
  return visited;
}

/** The one wrapper around every command, since a handler that throws would end the process. */
async function receive(name: unknown, args: unknown[], sender: Sender, log: Logger): Promise<void> {
  // Without a callback the sender could never learn what became of the command, so it is not carried out.
  if (typeof args.at(-1) !== 'function') return;
  const acknowledge = args.pop() as (ack: Ack) => void;
  let ack: Ack;
  try {
    ack = await answer(name, args[0], sender);
  } catch (error) {
    ack = refusalFor(error, log);
  }
  acknowledge(ack);
  const command = isCommandName(name) ? name : 'unknown';
  log.debug({ game: sender.socket.data.gameId, command, answer: ack.ok ? 'ok' : ack.error.code }, 'command');
}
