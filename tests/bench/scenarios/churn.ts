import { setTimeout as sleep } from 'node:timers/promises';
import { request } from '../../support/http.js';
import { interleave, ratio } from '../rig/figures.js';
import { flatOut } from '../rig/loads.js';
import { ours, repeat } from '../rig/systems.js';

/** Waits until the server says that it has let every room go. */
async function emptied({ url }) {
  for (let seconds = 0; seconds < 180; seconds++) {
    if (/^rey_oculto_games 0$/m.test((await request(url, '/metrics')).body)) return;
    await sleep(1000);
  }
  throw new Error('finished rooms stay in memory');
}

export async function churn({ rounds, scale }) {
  const [few, many] = [scale(2000), scale(20_000)];
  const figures = await interleave(rounds, [ours], async () => {
    const host = await ours.start();
    async function after(games) {
      await repeat(games, 50, async () => {
        const match = await ours.open(host);
        await flatOut([match], ({ ply }) => ply < 2);
        await match.resign();
        match.close();
      });
      await emptied(host);
      const { rss, heapUsed } = await host.memory();
      return [rss / 1e6, heapUsed / 1e6];
    }
    const [rssFew, heapFew] = await after(few);
    const [rssMany, heapMany] = await after(many - few);
    return { rssFew, heapFew, rssMany, heapMany };
  });
  const { rssFew, heapFew, rssMany, heapMany } = figures.ours;
  return {
    [`live heap after ${many} games have come and gone, against ${few}`]: ratio(heapMany, heapFew, 'MB'),
    'resident memory, likewise': ratio(rssMany, rssFew, 'MB'),
  };
}
