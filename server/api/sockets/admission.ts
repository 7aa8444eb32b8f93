/** Who gets into a namespace, and the counts that they hold while they stay. */
import type { Socket } from 'socket.io';
import type { Refused } from '../../../shared/common/outcome.js';
import type { Ack, ErrorCode } from '../../../shared/protocol/index.js';
import type { Guards } from '../guards/guards.js';
import { afterAdmission } from '../internals/adapter.js';
import type { Limited, Limits } from '../limits/limits.js';
import type { Role } from '../../platform/metrics.js';
import { refusalFor } from '../../platform/refusals.js';
import type { Connection } from './flood.js';
import type { SocketData } from '../../live/sockets.js';

/** The data of a socket in the lobby is empty. */
type Visitor = Pick<Socket, 'conn' | 'connected'> & {
  readonly data: Partial<SocketData>;
  on(event: 'disconnect', listener: () => void): unknown;
};

export const addressOf = (socket: Pick<Socket, 'conn'>): string => (socket.conn as Connection).address;

const roleOf = ({ data: { viewer } }: Visitor): Role =>
  viewer === undefined ? 'lobby' : viewer === 'spectator' ? 'spectator' : 'player';

/** Returns a namespace's one middleware. `identify` fills in the socket's data, or refuses it. */
export function admission<S extends Visitor>(guards: Guards, identify?: (socket: S) => Promise<Ack>) {
  const { limits, metrics, logger } = guards;

  async function admit(socket: S): Promise<Refused<ErrorCode> | null> {
    const limited = await limits.take('requests', addressOf(socket));
    if (limited) return limited;
    const identified = await identify?.(socket);
    return identified?.ok === false ? identified : claim(limits, socket);
  }

  return (socket: S, next: (error?: Error) => void): void => {
    void admit(socket)
      .catch((error: unknown) => refusalFor(error, logger))
      .then((refusal) => {
        if (refusal) {
          metrics.refusals.inc({ code: refusal.error.code });
          next(Object.assign(new Error(refusal.error.message), { data: refusal.error }));
          return;
        }
        next();
        afterAdmission(track, socket);
      });
  };

  function track(socket: S): void {
    if (!socket.connected) {
      release(limits, socket);
      return;
    }
    metrics.sockets[roleOf(socket)]++;
    socket.on('disconnect', leave);
  }

  function leave(this: S): void {
    metrics.sockets[roleOf(this)]--;
    release(limits, this);
  }
}

async function claim(limits: Limits, socket: Visitor): Promise<Limited | null> {
  const role = roleOf(socket);
  const address = addressOf(socket);
  const limited = await limits.claim(role === 'player' ? 'players' : 'onlookers', address);
  if (limited || role !== 'spectator') return limited;
  const full = await limits.claim('spectators', socket.data.gameId ?? '');
  if (full) limits.release('onlookers', address);
  return full;
}

function release(limits: Limits, socket: Visitor): void {
  const role = roleOf(socket);
  limits.release(role === 'player' ? 'players' : 'onlookers', addressOf(socket));
  if (role === 'spectator') limits.release('spectators', socket.data.gameId ?? '');
}
