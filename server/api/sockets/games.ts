/** The main namespace: one socket for each viewer of a game. */
import { authSchema, type Ack } from '../../../shared/protocol/index.js';
import type { Guards } from '../guards/guards.js';
import { badRequest, refusalFor } from '../../platform/refusals.js';
import type { ServiceTime } from '../../games/service-time.js';
import { admission } from './admission.js';
import type { Audiences } from '../../live/audiences.js';
import type { ChatRelay } from '../../live/chat.js';
import { measureLag } from './lag.js';
import { receive } from './receive.js';
import type { GameServer, GameSocket } from '../../live/sockets.js';
import type { Games } from '../../games/games.js';

interface Services {
  readonly games: Games;
  readonly audiences: Audiences;
  readonly chat: ChatRelay;
  readonly serviceTime: ServiceTime;
  readonly guards: Guards;
}

export function serveGames(io: GameServer, { games, audiences, chat, serviceTime, guards }: Services): void {
  io.use(admission(guards, (socket: GameSocket) => identify(socket, games)));

  io.on('connection', (socket) => {
    const { admitted } = socket.data;
    if (!admitted) throw new Error('a socket connected without a handshake');
    socket.data.admitted = null;
    const audience = audiences.open(admitted);
    const sender = { socket, audience, games, chat };

    audience.add(socket);
    socket.on('disconnect', () => audience.remove(socket));
    socket.onAny((name: unknown, ...args: unknown[]) => void receive(name, args, sender, guards));
    chat.sendHistory(audience, socket).catch((error: unknown) => refusalFor(error, guards.logger));
    measureLag(socket, audience, serviceTime.now);
  });
}

async function identify(socket: GameSocket, games: Games): Promise<Ack> {
  const auth = authSchema.safeParse(socket.handshake.auth);
  if (!auth.success) return badRequest(auth.error.issues);
  const visited = await games.visit(auth.data.gameId, auth.data.token ?? undefined);
  if (!visited.ok) return visited;
  const { room, viewer } = visited.value;
  socket.data = { gameId: room.id, viewer, admitted: room, lag: 0, commandsFullAt: 0, chatFullAt: 0 };
  return visited;
}
