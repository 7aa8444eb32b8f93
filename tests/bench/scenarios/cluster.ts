import { readFileSync } from 'node:fs';
import { launchPostgres, launchRedis } from '../../cluster/support/daemons.js';
import { interleave, percentile, show } from '../rig/figures.js';
import { onEnd, scratchDir } from '../rig/host.js';
import { flatOut, paced } from '../rig/loads.js';
import { openMatches, ours } from '../rig/systems.js';

/** The CPU microseconds of a Linux process with all its children, living or not. */
function cpuOf(pid) {
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return ticks.reduce((sum, tick) => sum + tick * 10_000, 0) + children.reduce((sum, child) => sum + cpuOf(child), 0);
}

export async function cluster({ rounds, scale }) {
  const [postgres, redis] = [await launchPostgres(scratchDir(), onEnd), await launchRedis(scratchDir(), onEnd)];
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
  const [near, far] = [await ours.start(env), await ours.start(env)];
  const usage = async () => [(await near.cpu()) + (await far.cpu()), cpuOf(postgres.pid()), cpuOf(redis.pid())];
  const games = scale(200);

  async function measure() {
    const matches = await openMatches(ours, near, games, { far: far.url });
    const before = await usage();
    const start = performance.now();
    const moves = await flatOut(matches, ({ ply }) => ply < scale(50, 6));
    const perSecond = (moves / (performance.now() - start)) * 1000;
    const [nodes, store, news] = (await usage()).map((after, index) => (after - before[index]) / moves);
    return { nodes, store, news, perSecond, p99: percentile(await paced(matches, games * 2, scale(10, 2)), 0.99) };
  }
  await interleave(1, [ours], measure);
  const { nodes, store, news, perSecond, p99 } = (await interleave(rounds, [ours], measure)).ours;
  return {
    [`two nodes, opponents apart, ${games} games flat out`]: `${show(perSecond)} moves a second`,
    'their CPU per move': `nodes ${show(nodes)} µs, PostgreSQL ${show(store)} µs, Redis ${show(news)} µs`,
    'their p99 at 500 moves a second': `${show(p99)} ms`,
  };
}
