import { setTimeout as sleep } from 'node:timers/promises';
import { request } from '../../support/http.js';
import { startCrowd } from '../rig/crowd-process.js';
import { interleave, percentile, ratio, show } from '../rig/figures.js';
import { onEnd } from '../rig/host.js';
import { flatOut, paced } from '../rig/loads.js';
import { openMatches, openSocket, ours, repeat } from '../rig/systems.js';

export async function pictures({ rounds, scale }) {
  const [games, periodMs, periods] = [scale(100, 4), 200, scale(20, 1)];
  const { server } = await interleave(rounds, [{ name: 'server' }], async () => {
    const host = await ours.start();
    const flood = startCrowd(new URL('picture-flood.ts', import.meta.url), [host.url]);
    await flood.next();
    const matches = await openMatches(ours, host, games);
    await flatOut(matches, ({ ply }) => ply < 6);
    const [quiet, busy] = [[], []];
    let [drawn, refused] = [0, 0];
    for (let turn = 0; turn < scale(6, 1); turn++) {
      globalThis.gc();
      quiet.push(...(await paced(matches, periodMs, periods)));
      flood.send('start');
      busy.push(...(await paced(matches, periodMs, periods)));
      flood.send('stop');
      const counts = await flood.next();
      [drawn, refused] = [drawn + counts[200], refused + counts[429]];
    }
    if (drawn === 0) throw new Error('the flood got no picture, so it measured nothing');
    return { quietP99: percentile(quiet, 0.99), busyP99: percentile(busy, 0.99), drawn, refused };
  });
  return {
    [`p99 of ${games} games in a flood of requests for pictures, against none`]: ratio(
      server.busyP99,
      server.quietP99,
      'ms',
    ),
    'pictures sent and refused meanwhile': `${show(server.drawn)} and ${show(server.refused)}`,
  };
}

export async function idle({ rounds, scale }) {
  const size = scale(10_000);
  const { server } = await interleave(rounds, [{ name: 'server' }], async () => {
    const host = await ours.start();
    const before = await host.memory();
    await repeat(size, 20, async () => {
      const { key } = (await request(host.url, '/api/players', { body: {} })).body;
      const { socket } = await openSocket(`${host.url}/me`, { key }, 'games');
      onEnd(() => socket.close());
    });
    const [cpuBefore, seconds] = [await host.cpu(), scale(20, 1)];
    await sleep(1000 * seconds);
    const cpuMs = ((await host.cpu()) - cpuBefore) / 1000 / seconds;
    return { kilobytes: ((await host.memory()).rss - before.rss) / size / 1000, cpuMs };
  });
  return {
    [`resident memory added per idle socket on /me, with ${size}`]: `${show(server.kilobytes)} kB`,
    'CPU meanwhile': `${show(server.cpuMs)} ms a second`,
  };
}
