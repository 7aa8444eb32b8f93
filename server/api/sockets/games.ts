/** The main namespace: one socket for each viewer of a game. */
import { authSchema, type Ack } from '../../../shared/protocol/index.js';
import type { Guards } from '../servers.js';
import { badRequest, refusalFor } from '../../platform/refusals.js';
import type { Rooms } from '../../games/rooms.js';
import { visit } from '../../games/seating.js';
import type { ServiceTime } from '../../games/service-time.js';
import { admission } from './admission.js';
import type { Audiences } from '../../live/audiences.js';
import type { ChatRelay } from '../../live/chat.js';
import { measureLag } from './lag.js';
import { receive } from './receive.js';
import type { GameServer, GameSocket } from '../../live/sockets.js';

interface Services {
  readonly rooms: Rooms;
  readonly audiences: Audiences;
  readonly chat: ChatRelay;
  readonly clock: ServiceTime;
  readonly guards: Guards;
}

export function serveGames(io: GameServer, { rooms, audiences, chat, clock, guards }: Services): void {
  io.use(admission(guards, (socket: GameSocket) => identify(socket, rooms)));

  io.on('connection', (socket) => {
    const { admitted } = socket.data;
    if (!admitted) throw new Error('a socket connected without a handshake');
    socket.data.admitted = null;
    const audience = audiences.open(admitted);
    const sender = { socket, audience, rooms, chat };

    audience.add(socket);
    socket.on('disconnect', () => audience.remove(socket));
    socket.onAny((name: unknown, ...args: unknown[]) => void receive(name, args, sender, guards));
    chat.greet(audience, socket).catch((error: unknown) => refusalFor(error, guards.log));
    measureLag(socket, audience, clock.now);
  });
}

async function identify(socket: GameSocket, rooms: Rooms): Promise<Ack> {
  const auth = authSchema.safeParse(socket.handshake.auth);
  if (!auth.success) return badRequest(auth.error.issues);
  const visited = await visit(rooms, auth.data.gameId, auth.data.token ?? undefined);
  if (!visited.ok) return visited;
  const { room, viewer } = visited.value;
  socket.data = { gameId: room.id, viewer, admitted: room, lag: 0, commandsFullAt: 0, chatFullAt: 0 };
  return visited;
}
