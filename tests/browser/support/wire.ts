import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

const CLOSE_FRAME = 0x88;

/**
 * The network between a browser and the test's server, on loopback, which can fail in the ways that real ones do.
 * It takes any `prefix` off the requests' paths, as a reverse proxy would.
 */
export async function startWire(target, { prefix = '' } = {}) {
  const strip = (data) => data.toString('latin1').replace(new RegExp(`^(GET|POST) ${prefix}/`), '$1 /');
  const links = new Set();
  const state = { up: true, down: true, open: true, upgrades: true, delayMs: 0, dropped: 0 };

  const relay = createServer((near) => {
    if (!state.open) return void near.destroy();
    const link = {
      near,
      far: connect(Number(new URL(target).port), '127.0.0.1'),
      stranded: false,
      dead: new Set(),
      upgrade: false,
    };
    links.add(link);
    for (const [from, to, way] of [
      [near, link.far, 'up'],
      [link.far, near, 'down'],
    ]) {
      const later = (act) => (state.delayMs > 0 ? setTimeout(act, state.delayMs) : act());
      from.on('data', (data) => {
        link.upgrade ||= /^upgrade: websocket/im.test(data.toString('latin1'));
        // What follows a gap in a stream is of no use, so a connection that has lost anything never recovers.
        if (!state[way] || (link.upgrade && !state.upgrades)) link.dead.add(way);
        if (link.dead.has(way)) state.dropped++;
        else later(() => to.writable && to.write(strip(data), 'latin1'));
      });
      from.on('error', () => from.destroy());
      from.on('close', () => link.stranded || later(() => to.end()));
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    state.open = false;
    for (const { near, far } of links) for (const end of [near, far]) end.destroy();
    links.clear();
  };
  onTestFinished(() => {
    cut();
    relay.close();
  });

  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    /** How many packets have gone missing. */
    dropped: () => state.dropped,
    /** Loses all that goes `up` to the server or `down` from it, and tells neither end. */
    lose: (...ways) => ways.forEach((way) => (state[way] = false)),
    /** Accepts requests for a WebSocket, and never answers them. */
    ignoreUpgrades: () => void (state.upgrades = false),
    /** Kills every open connection without a word, as a change of network does. New ones work. */
    forget: ({ sockets = true } = {}) =>
      links.forEach((link) => (sockets || !link.upgrade) && link.dead.add('up').add('down')),
    /** Slows each round trip. */
    delay: (ms) => void (state.delayMs = ms / 2),
    /** How many connections have been made. */
    opened: () => links.size,
    /** How many attempts that were swallowed before any answer the browser still holds open. */
    hanging: () => [...links].filter(({ near, dead }) => dead.size > 0 && !near.destroyed && !near.bytesWritten).length,
    cut,
    mend: () => Object.assign(state, { up: true, down: true, open: true, upgrades: true }),
    /** Hangs up on the browser, and leaves the server holding connections to nobody. */
    strand() {
      for (const link of links) {
        link.stranded = true;
        link.near.destroy();
        // The server's goodbye is answered, or it would wait half a minute more.
        link.far.on('data', (data) => data[0] === CLOSE_FRAME && link.far.destroy());
      }
    },
  };
}
