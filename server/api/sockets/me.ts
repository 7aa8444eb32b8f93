/** The `/me` namespace: a player's list of games, as it changes. */
import type { Namespace } from 'socket.io';
import { meAuthSchema, type Ack } from '../../../shared/protocol/index.js';
import type { SeatPlayer } from '../../games/games.js';
import type { MeSocket, OnlinePlayers } from '../../live/online-players.js';
import { badRequest } from '../../platform/refusals.js';
import { BAD_KEY, type Players } from '../../players/players.js';
import type { Guards } from '../guards/guards.js';
import { admission } from './admission.js';
import type { Connection } from './flood.js';
import { answerPing } from './lobby.js';

export function serveMe(namespace: Namespace, players: Players, online: OnlinePlayers, guards: Guards): void {
  const admitted = new WeakMap<MeSocket, SeatPlayer>();

  async function identify(socket: MeSocket): Promise<Ack> {
    const auth = meAuthSchema.safeParse(socket.handshake.auth);
    if (!auth.success) return badRequest(auth.error.issues);
    const { key } = auth.data;
    const player = await players.recognize(key ? [key] : (socket.conn as Connection).playerKeys);
    if (!player) return BAD_KEY;
    admitted.set(socket, player.seat);
    return { ok: true };
  }

  namespace.use(admission(guards, identify));
  namespace.on('connection', (socket: MeSocket) => {
    const player = admitted.get(socket);
    if (!player) throw new Error('a socket connected without a handshake');
    socket.on('ping', answerPing);
    online.add(socket, player);
  });
}
