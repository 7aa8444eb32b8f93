import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSqlite } from '../../../server/store/sqlite.js';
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

  const db = openSqlite(join(DATA_DIR, 'rey-oculto.sqlite'));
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
        player.copies ??= Array.from({ length: player.count - 1 }, () => newGameId()).sort();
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
  const seconds = scale(30, 1);
  // Both servers run at once, so that whatever else the machine does falls on both alike.
  const { idle } = await interleave(rounds, [{ name: 'idle' }], async () => {
    const hosts = await Promise.all(stores.map(({ DATA_DIR }) => ours.start({ DATA_DIR })));
    const ask = (question) => Promise.all(hosts.map((host) => host[question]()));
    // The start's own compiling and collecting go on for a while.
    await sleep(seconds * 1000);
    const before = await ask('cpu');
    await sleep(seconds * 1000);
    const [emptyCpu, fullCpu] = (await ask('cpu')).map((cpu, index) => (cpu - before[index]) / seconds);
    const [emptyMB, fullMB] = (await ask('memory')).map(({ rss }) => rss / 2 ** 20);
    return { emptyCpu, fullCpu, emptyMB, fullMB };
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
    [`idle CPU with ${all} slow games waiting, against none`]: ratio(idle.fullCpu, idle.emptyCpu, 'µs a second'),
    'resident memory, likewise': ratio(idle.fullMB, idle.emptyMB, 'MB'),
    [`first page of a player with ${many} games, against ${few}`]: ratio(median(times[1]), median(times[0]), 'ms'),
  };
}
