import type { Server as Engine } from 'engine.io';

/**
 * Empties each buffer that Engine.IO has sent and dropped. A buffer waits for the next move, by when the collector
 * holds it for old, and all that it contains then stays until a full collection, which stalls every game.
 */
export function releaseSentPackets(engine: Engine): void {
  let sent: unknown[] = [];
  // The transport encodes the packets between these two events, in one call.
  engine.on('flush', (_socket: unknown, packets: unknown[]) => (sent = packets));
  engine.on('drain', () => (sent.length = 0));
}
