import type { Audience } from '../../live/audience.js';
import type { GameSocket } from '../../live/sockets.js';

const PROBE_EVERY_MS = 5000;

/** How much the latest round trip weighs against the earlier ones. */
const WEIGHT = 0.3;

/**
 * Keeps `socket.data.lag` at the round trip to a player whose game has a clock. A client that answers late on purpose
 * gains no more than its quota, and one that never answers is asked no more and gets no credit.
 */
export function measureLag(socket: GameSocket, audience: Audience, now: () => number): void {
  const { room } = audience;
  if (!socket.connected || socket.data.viewer === 'spectator' || room.clock === 'none' || room.phase === 'over') return;
  const sentAt = now();
  socket.emit('lag', () => {
    const trip = Math.max(0, now() - sentAt);
    const { lag } = socket.data;
    socket.data.lag = lag === 0 ? trip : Math.round(lag + WEIGHT * (trip - lag));
    setTimeout(measureLag, PROBE_EVERY_MS, socket, audience, now).unref();
  });
}
