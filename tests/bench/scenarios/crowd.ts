import { setTimeout as sleep } from 'node:timers/promises';
import { interleave, median, percentile, ratio, show } from '../rig/figures.js';
import { onEnd } from '../rig/host.js';
import { cpuPerMove, flatOut, paced } from '../rig/loads.js';
import { boardgame, CLOCKS_AND_PLAYERS, openMatches, openSocket, ours, relay } from '../rig/systems.js';

const MAX_ATTEMPTS = 10;

/** Kills the server, starts it again, and has every player connect in the same instant, retrying as the page does. */
async function storm(system, host, matches) {
  await host.stop('SIGKILL');
  const again = await system.start(host.env);
  const start = performance.now();
  const clientsBefore = process.cpuUsage();
  let retries = 0;
  async function comeBack(seat, view, attempt = 1) {
    const opened = await openSocket(again.url, seat, view && 'view').catch((error) => {
      if (attempt === MAX_ATTEMPTS) throw error;
    });
    if (!opened) {
      retries++;
      return sleep(500 * attempt).then(() => comeBack(seat, view, attempt + 1));
    }
    onEnd(() => opened.socket.close());
    if (view && opened.first.version !== view.version) throw new Error(`game ${view.id} lost a move`);
  }
  await Promise.all(matches.flatMap(({ seats, view }) => seats.map((seat) => comeBack(seat, view))));
  const stormSeconds = (performance.now() - start) / 1000;
  const { user, system: kernel } = process.cpuUsage(clientsBefore);
  return { stormSeconds, stormCpuSeconds: (await again.cpu()) / 1e6, clientCpuSeconds: (user + kernel) / 1e6, retries };
}

/**
 * Three stretches make a minute, in which the server's full collections fall where they may. This process, with its
 * 10,000 clients, collects between them instead, or its stalls would count as the server's.
 */
async function inStretches(matches, periodMs, periods) {
  const stretches = [];
  while (stretches.length < 3) {
    globalThis.gc();
    await sleep(periodMs / 10);
    stretches.push(await paced(matches, periodMs, periods));
  }
  return stretches.flat();
}

export async function crowd({ rounds, scale }) {
  const [games, periodMs, periods] = [scale(5000), scale(5000, 200), scale(4, 1)];
  const figures = await interleave(rounds, [relay, ours, boardgame], async (system) => {
    const host = await system.start();
    const idle = await host.memory();
    const matches = await openMatches(system, host, games, CLOCKS_AND_PLAYERS);
    // The warm-up, a few games at a time: a burst of all would size the heap for a load that is not the one measured.
    for (let start = 0; start < games; start += 50)
      await flatOut(matches.slice(start, start + 50), ({ ply }) => ply < 4);

    let latencies;
    const cpu = await cpuPerMove(host, async () => (latencies = await inStretches(matches, periodMs, periods)).length);
    const { rss, rssBefore } = await host.memory();
    const sample = {
      cpu,
      p50: median(latencies),
      p99: percentile(latencies, 0.99),
      worst: percentile(latencies, 1),
      kB: (rss - idle.rss) / (2 * games) / 1000,
      MB: rss / 1e6,
      uncollectedMB: rssBefore / 1e6,
    };
    return system === boardgame ? sample : { ...sample, ...(await storm(system, host, matches)) };
  });

  const [us, floor, framework] = [figures.ours, figures.relay, figures['boardgame.io']];
  return {
    [`resident memory added per player, ${games} games, against the relay`]: ratio(us.kB, floor.kB, 'kB'),
    'the same for the whole process': ratio(us.MB, floor.MB, 'MB'),
    'the whole process with no collection forced': ratio(us.uncollectedMB, floor.uncollectedMB, 'MB'),
    "boardgame.io's added memory against the relay": ratio(framework.kB, floor.kB, 'kB'),
    [`p99 from move to the opponent's view, each game moving every ${periodMs / 1000} s`]: `${show(us.p99)} ms (relay ${show(floor.p99)}, boardgame.io ${show(framework.p99)})`,
    'our median and slowest move there': `${show(us.p50)} and ${show(us.worst)} ms`,
    'CPU per move at that pace, against the relay': ratio(us.cpu, floor.cpu, 'µs'),
    'the same against boardgame.io': ratio(us.cpu, framework.cpu, 'µs'),
    [`${2 * games} players back at once after a kill`]: `${show(us.stormSeconds)} s, with ${show(us.stormCpuSeconds)} s of server CPU and ${us.retries} retries`,
    'the same against the relay': ratio(us.stormSeconds, floor.stormSeconds, 's'),
    "the clients' own CPU meanwhile": `${show(us.clientCpuSeconds)} s`,
  };
}
