import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { newGameId } from '../../../server/games/keys.js';
import { request } from '../../support/http.js';
import { interleave, median, ratio } from '../rig/figures.js';
import { scoped, scratchDir } from '../rig/host.js';
import { ours } from '../rig/systems.js';

/** A store in which each of the players has this many copies of one slow game, which waits for the cards. */
async function storeWith(name, counts) {
  const DATA_DIR = scratchDir();
  const players = await scoped(async () => {
    const { url } = await ours.start({ DATA_DIR });
    const made = [];
    for (const count of counts) {
      const { key } = (await request(url, '/api/players', { body: {} })).body;
      const { id } = (await request(url, '/api/games', { body: { days: 14 }, headers: { 'player-key': key } })).body;
      await request(url, `/api/games/${id}/join`, { body: {} });
      made.push({ name: `${count} games`, key, id, count });
    }
    return made;
  });

  const db = new Sqlite(join(DATA_DIR, 'rey-oculto.sqlite'));
  db.pragma('journal_mode = OFF');
  for (const [table, key] of [
    ['events', 'game_id'],
    ['games', 'id'],
    ['seats', 'game_id'],
  ]) {
    const columns = db.pragma(`table_info(${table})`).map((column) => (column.name === key ? '?' : column.name));
    const copy = db.prepare(`insert into ${table} select ${columns.join()} from ${table} where ${key} = ?`);
    db.transaction(() => {
      for (const player of players) {
        player.copies ??= Array.from({ length: player.count - 1 }, newGameId).sort();
        for (const id of player.copies) copy.run(id, player.id);
      }
    })();
  }
  db.close();
  return { name, DATA_DIR, players };
}

export async function players({ rounds, scale }) {
  const [few, many, all] = [100, scale(10_000), scale(100_000)];
  const stores = [await storeWith('empty', []), await storeWith('full', [few, many, all - many - few])];
  const seconds = scale(20, 1);
  const { empty, full } = await interleave(rounds, stores, async ({ DATA_DIR }) => {
    const host = await ours.start({ DATA_DIR });
    // The start's own compiling and collecting go on for a while.
    await sleep(seconds * 500);
    const before = await host.cpu();
    await sleep(seconds * 1000);
    return { cpu: ((await host.cpu()) - before) / seconds, rss: (await host.memory()).rss / 2 ** 20 };
  });

  const { url } = await ours.start({ DATA_DIR: stores[1].DATA_DIR });
  const times = [[], []];
  for (let n = 0; n < scale(2000, 20); n++) {
    const start = performance.now();
    const { body } = await request(url, '/api/me/games', { headers: { 'player-key': stores[1].players[n % 2].key } });
    if (!body.next) throw new Error('the first page is not full');
    times[n % 2].push(performance.now() - start);
  }
  return {
    [`idle CPU with ${all} slow games waiting, against none`]: ratio(full.cpu, empty.cpu, 'µs a second'),
    'resident memory, likewise': ratio(full.rss, empty.rss, 'MB'),
    [`first page of a player with ${many} games, against ${few}`]: ratio(median(times[1]), median(times[0]), 'ms'),
  };
}
