/** The main namespace: one socket for each viewer of a game. */
import { accept } from '../../../shared/common/outcome.js';
import { authSchema, type Ack } from '../../../shared/protocol/index.js';
import type { Guards } from '../guards/guards.js';
import { badRequest, refusalFor } from '../../platform/refusals.js';
import type { ServiceTime } from '../../games/service-time.js';
import { admission } from './admission.js';
import type { Audiences } from '../../live/audiences.js';
import type { ChatRelay } from '../../live/chat.js';
import type { Players } from '../../players/players.js';
import type { Connection } from './flood.js';
import { lagMeter } from './lag.js';
import { receive } from './receive.js';
import type { GameServer, GameSocket } from '../../live/sockets.js';
import type { Games } from '../../games/games.js';

interface Services {
  readonly games: Games;
  readonly players: Players;
  readonly audiences: Audiences;
  readonly chat: ChatRelay;
  readonly serviceTime: ServiceTime;
  readonly guards: Guards;
}

export function serveGames(io: GameServer, { games, players, audiences, chat, serviceTime, guards }: Services): void {
  const measureLag = lagMeter(serviceTime.steady);
  io.use(admission(guards, (socket: GameSocket) => identify(socket, games, players)));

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
    const { clock, phase } = audience.room;
    if (socket.data.viewer !== 'spectator' && clock !== 'none' && phase !== 'over') measureLag(socket);
  });
}

async function identify(socket: GameSocket, games: Games, players: Players): Promise<Ack> {
  const auth = authSchema.safeParse(socket.handshake.auth);
  if (!auth.success) return badRequest(auth.error.issues);
  const { gameId, key, watch } = auth.data;
  const inCookie = (socket.conn as Connection).playerKeys;
  const found = key ? await players.identify(key) : accept(await players.recognize(inCookie));
  if (!found.ok) return found;
  // One who asks only to watch is still known, so that their messages can be forgotten.
  const visitor = watch && !key ? undefined : found.value;
  const visited = await games.visit(gameId, { token: auth.data.token ?? undefined, player: visitor });
  if (!visited.ok) return visited;
  const { room, viewer, token } = visited.value;
  const owner = viewer === 'spectator' ? undefined : room.playerAt(viewer);
  // The key's own version counts where it is the seat's player's, as the seat may be older than the key.
  const shown = found.value?.seat;
  const player = viewer === 'spectator' || (owner && shown?.id === owner.id) ? shown : owner;
  socket.data = { gameId, viewer, token, player, admitted: room, commandsFullAt: 0, chatFullAt: 0 };
  return visited;
}
