/**
 * The round trip to a player, for which their clock is credited. It is asked for once, and then follows the transport's
 * own pings, which cost nothing more. A client that answers late on purpose gains no more than its quota, and one that
 * never answers gets no credit.
 */
import type { Socket as EngineSocket } from 'engine.io';
import type { GameSocket } from '../../live/sockets.js';

type Measured = EngineSocket & { lag?: number; pingedAt?: number };

/** How much the latest round trip weighs against the earlier ones. */
const WEIGHT = 0.3;

/** In milliseconds; 0 until it has been measured. */
export const lagOf = (socket: Pick<GameSocket, 'conn'>): number => (socket.conn as Measured).lag ?? 0;

/** Returns the function that starts measuring a socket. */
export function lagMeter(now: () => number): (socket: Pick<GameSocket, 'conn' | 'emit'>) => void {
  function record(connection: Measured, sentAt: number): void {
    const trip = Math.max(0, now() - sentAt);
    const { lag } = connection;
    connection.lag = lag ? Math.round(lag + WEIGHT * (trip - lag)) : trip;
  }

  function onSent(this: Measured, { type }: { type: string }): void {
    if (type === 'ping') this.pingedAt = now();
  }

  function onReceived(this: Measured, { type }: { type: string }): void {
    if (type !== 'pong' || !this.pingedAt) return;
    record(this, this.pingedAt);
    this.pingedAt = 0;
  }

  return (socket) => {
    const connection: Measured = socket.conn;
    const sentAt = now();
    socket.emit('lag', () => {
      if (connection.lag === undefined) connection.on('packetCreate', onSent).on('packet', onReceived);
      record(connection, sentAt);
    });
  };
}
