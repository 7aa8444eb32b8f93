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
  const state = { up: true, down: true, open: true, dropped: 0 };

  const relay = createServer((near) => {
    if (!state.open) return void near.destroy();
    const link = { near, far: connect(Number(new URL(target).port), '127.0.0.1'), stranded: false };
    links.add(link);
    for (const [from, to, way] of [
      [near, link.far, 'up'],
      [link.far, near, 'down'],
    ]) {
      from.on('data', (data) => (state[way] && to.writable ? to.write(strip(data), 'latin1') : state.dropped++));
      from.on('error', () => from.destroy());
      from.on('close', () => link.stranded || to.end());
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
    cut,
    mend: () => Object.assign(state, { up: true, down: true, open: true }),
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
