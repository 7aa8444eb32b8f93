import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP relay to a loopback port, which can misbehave as a network does. */
export async function startRelay(port) {
  const relay = {
    /** While set, nothing gets through and nothing is closed. */
    frozen: false,
    /** The next commit of a move reaches the database, and the link is cut instead of its answer. */
    loseNextCommit: false,
  };
  const sockets = new Set();
  const server = createServer((near) => {
    const far = createConnection(port, '127.0.0.1');
    let [moving, doomed] = [false, false];
    near.on('data', (data) => {
      moving ||= relay.loseNextCommit && data.includes('"moved"');
      if (moving && data.includes('commit')) [doomed, relay.loseNextCommit] = [true, false];
      if (!relay.frozen) far.write(data);
    });
    far.on('data', (data) => (doomed ? near.destroy() : relay.frozen || near.write(data)));
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => {}).on('close', () => [near, far].forEach((end) => end.destroy()));
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(relay, { port: server.address().port });
}
