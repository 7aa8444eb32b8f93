/** The `/tournament` namespace: one socket for a tournament and, if it asks, all its live boards. */
import type { Namespace } from 'socket.io';
import { tournamentAuthSchema, type Ack, type TournamentView } from '../../../shared/protocol/index.js';
import type { Halls, HallSocket } from '../../live/halls.js';
import { badRequest } from '../../platform/refusals.js';
import type { Tournaments } from '../../tournaments/tournaments.js';
import type { Guards } from '../guards/guards.js';
import { admission } from './admission.js';
import { answerPing } from './lobby.js';

export function serveTournaments(namespace: Namespace, tournaments: Tournaments, halls: Halls, guards: Guards): void {
  const admitted = new WeakMap<HallSocket, { view: TournamentView; boards: boolean }>();

  async function identify(socket: HallSocket): Promise<Ack> {
    const auth = tournamentAuthSchema.safeParse(socket.handshake.auth);
    if (!auth.success) return badRequest(auth.error.issues);
    const found = await tournaments.view(auth.data.tournamentId);
    if (found.ok) admitted.set(socket, { view: found.value, boards: auth.data.boards ?? false });
    return found;
  }

  namespace.use(admission(guards, identify));
  namespace.on('connection', (socket: HallSocket) => {
    const entry = admitted.get(socket);
    if (!entry) throw new Error('a socket connected without a handshake');
    admitted.delete(socket);
    socket.on('ping', answerPing);
    halls.add(socket, entry.view, entry.boards);
  });
}
