/** The `/me` namespace: a player's list of games, as it changes. */
import type { Namespace } from 'socket.io';
import { meAuthSchema, type Ack } from '../../../shared/protocol/index.js';
import type { SeatPlayer } from '../../games/games.js';
import type { MeSocket, OnlinePlayers } from '../../live/online-players.js';
import { badRequest } from '../../platform/refusals.js';
import type { Players } from '../../players/players.js';
import type { Guards } from '../guards/guards.js';
import { admission } from './admission.js';
import type { Connection } from './flood.js';
import { answerPing } from './lobby.js';

export function serveMe(namespace: Namespace, players: Players, online: OnlinePlayers, guards: Guards): void {
  const admitted = new WeakMap<MeSocket, SeatPlayer>();

  async function identify(socket: MeSocket): Promise<Ack> {
    const auth = meAuthSchema.safeParse(socket.handshake.auth);
    if (!auth.success) return badRequest(auth.error.issues);
    const found = await players.identify(auth.data.key ?? (socket.conn as Connection).playerKey ?? '');
    if (found.ok) admitted.set(socket, found.value.seat);
    return found;
  }

  namespace.use(admission(guards, identify));
  namespace.on('connection', (socket: MeSocket) => {
    const player = admitted.get(socket);
    if (!player) throw new Error('a socket connected without a handshake');
    socket.on('ping', answerPing);
    online.add(socket, player);
  });
}
