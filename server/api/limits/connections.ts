import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { addressGroup } from './address.js';
import type { Limits } from './limits.js';
import { MAX_CONNECTIONS } from './values.js';
import type { Trust } from '../../platform/settings/trust.js';

/** Bounds the file descriptors that one address can hold without ever sending a request. */
export function limitConnections(server: Server, limits: Limits, trust: Trust | undefined): void {
  if (!limits.on) return;
  const open = new Map<string, number>();

  function count(socket: Socket, change: number): number {
    // A socket remembers its peer once it has been asked, even after closing.
    const address = addressGroup(socket.remoteAddress);
    const total = (open.get(address) ?? 0) + change;
    if (total === 0) open.delete(address);
    else open.set(address, total);
    return total;
  }

  function forget(this: Socket): void {
    count(this, -1);
  }

  server.on('connection', (socket) => {
    if (socket.remoteAddress === undefined || trust?.(socket.remoteAddress, 0)) return;
    socket.on('close', forget);
    if (count(socket, 1) <= MAX_CONNECTIONS) return;
    limits.hit('connections');
    socket.destroy();
  });
}
