import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onEnd } from './host.js';

const PACKET_BYTES = 1460;

/**
 * A slow link to a server on loopback. All connections share its bandwidth in each direction, a packet at a time. As in
 * a browser's own throttling, opening a connection costs nothing.
 */
export async function startLink(target, { roundTripMs, bitsPerSecond }) {
  const packetMs = (bytes) => (bytes * 8000) / bitsPerSecond;

  /** Takes packets in turn from the connections that have any. A null packet ends its connection. */
  function direction() {
    const queues = new Map();
    let [busy, freeAt] = [false, 0];
    function pump() {
      busy = queues.size > 0;
      if (!busy) return;
      const [[socket, packets]] = queues;
      const packet = packets.shift();
      queues.delete(socket);
      if (packets.length > 0) queues.set(socket, packets);
      freeAt += packetMs(packet?.length ?? 0);
      const deliver = () => (packet ? socket.writable && socket.write(packet) : socket.end());
      setTimeout(() => (setTimeout(deliver, roundTripMs / 2), pump()), freeAt - performance.now());
    }
    return (socket, packets) => {
      queues.set(socket, [...(queues.get(socket) ?? []), ...packets]);
      if (busy) return;
      freeAt = performance.now();
      pump();
    };
  }

  const packetsOf = (data) =>
    Array.from({ length: Math.ceil(data.length / PACKET_BYTES) }, (_, at) =>
      data.subarray(at * PACKET_BYTES, (at + 1) * PACKET_BYTES),
    );
  const [up, down, sockets] = [direction(), direction(), new Set()];
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(target).port), host: '127.0.0.1', noDelay: true });
    for (const [from, to, send] of [
      [near, far, up],
      [far, near, down],
    ]) {
      sockets.add(from);
      from.on('data', (data) => send(to, packetsOf(data)));
      from.on('error', () => from.destroy()).on('close', () => send(to, [null]));
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onEnd(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${relay.address().port}`;
}
