import { isDeepStrictEqual } from 'node:util';
import type { Namespace } from 'socket.io';
import type { Ack, Lobby, LobbyEvents } from '../../../shared/protocol/index.js';
import type { Guards } from '../guards/guards.js';
import type { PeriodicTask } from '../../platform/sweeper.js';
import { admission } from './admission.js';

export function answerPing(...args: unknown[]): void {
  const acknowledge = args.at(-1);
  if (typeof acknowledge === 'function') (acknowledge as (ack: Ack) => void)({ ok: true });
}

/** Serves the `/lobby` namespace. The task that it returns reads the lobby once for all listeners, and sends changes. */
export function serveLobby(
  namespace: Namespace<{ ping: (...args: unknown[]) => void }, LobbyEvents>,
  read: () => Promise<Lobby>,
  guards: Guards,
): PeriodicTask {
  let shown: Lobby | null = null;
  let reading: Promise<void> | null = null;

  async function update(): Promise<void> {
    const lobby = await read();
    if (isDeepStrictEqual(lobby, shown)) return;
    shown = lobby;
    namespace.emit('lobby', lobby);
  }
  const refresh = () => (reading ??= update().finally(() => (reading = null)));

  namespace.use(admission(guards));
  namespace.on('connection', (socket) => {
    socket.on('ping', answerPing);
    if (shown) socket.emit('lobby', shown);
    // If this read fails, so will the task's, which reports it.
    else refresh().catch(() => undefined);
  });

  return () => {
    if (namespace.sockets.size > 0) return refresh();
    shown = null;
    return undefined;
  };
}
