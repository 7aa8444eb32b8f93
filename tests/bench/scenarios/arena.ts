import { simulateArena } from '../../tournaments/simulation.js';
import { startCrowd } from '../rig/crowd-process.js';
import { interleave, median, percentile, ratio, show } from '../rig/figures.js';
import { flatOut, paced } from '../rig/loads.js';
import { openMatches, ours } from '../rig/systems.js';

function simulatedWaits(scale) {
  const rows = [3, 8, 100].map((size) => {
    const waits = Array.from({ length: scale(20, 1) }, (_, seed) => simulateArena({ size, seed }).waits).flat();
    const figures = `${show(median(waits))} and ${show(percentile(waits, 0.95))} s`;
    return [`wait for a game in a simulated arena of ${size}, median and p95`, figures];
  });
  return Object.fromEntries(rows);
}

export async function arena({ rounds, scale }) {
  const [size, games, periodMs, periods, spans] = [scale(256, 8), scale(100, 4), 200, scale(25, 5), scale(24, 2)];
  const { server } = await interleave(rounds, [{ name: 'server' }], async () => {
    const host = await ours.start();
    const players = startCrowd(new URL('arena-players.ts', import.meta.url), [host.url, size]);
    let matches = [];
    async function measure(count) {
      const latencies = [];
      for (let span = 0; span < count; span++) {
        matches = matches.filter(({ over }) => !over);
        const fresh = await openMatches(ours, host, games - matches.length);
        await flatOut(fresh, ({ ply }) => ply < 6);
        matches.push(...fresh);
        latencies.push(...(await paced(matches, periodMs, periods)));
      }
      return percentile(latencies, 0.99);
    }
    await players.next();
    await measure(1);
    const quietP99 = await measure(Math.ceil(spans / 4));
    players.send('start');
    const busyP99 = await measure(spans);
    players.send('count');
    const { countMs, played } = await players.next();
    if (played < size / 2) throw new Error('the arena left players without a game');
    return { quietP99, busyP99, countMs, played };
  });
  return {
    [`p99 of ${games} other games beside an arena of ${size}, against before it`]: ratio(
      server.busyP99,
      server.quietP99,
      'ms',
    ),
    "the arena's games meanwhile, and the time to call the count in all": `${show(server.played)}, and ${show(server.countMs)} ms`,
    ...simulatedWaits(scale),
  };
}
