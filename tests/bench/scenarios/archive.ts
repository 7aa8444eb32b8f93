import { join } from 'node:path';
import { openSqlite } from '../../../server/store/sqlite.js';
import { newGameId } from '../../../server/games/keys.js';
import { request } from '../../support/http.js';
import { interleave, median, ratio } from '../rig/figures.js';
import { scoped, scratchDir } from '../rig/host.js';
import { flatOut } from '../rig/loads.js';
import { prolong } from '../rig/prolong.js';
import { openMatches, ours, repeat } from '../rig/systems.js';

/** A store with 50 open rooms in the lobby, and one finished game of 40 turns copied under `size` ids. */
async function archiveOf(size) {
  const DATA_DIR = scratchDir();
  const original = await scoped(async () => {
    const host = await ours.start({ DATA_DIR });
    await repeat(50, 10, () => request(host.url, '/api/games', { body: { listed: true } }));
    const [match] = await openMatches(ours, host, 1, { choose: prolong });
    await flatOut([match], ({ ply }) => ply < 40);
    await match.resign();
    return match.view.id;
  });

  const ids = Array.from({ length: size }, () => newGameId());
  const db = openSqlite(join(DATA_DIR, 'rey-oculto.sqlite'));
  const copies = [
    db.prepare('insert into events select ?, seq, format, at, body from events where game_id = ?'),
    db.prepare(
      'insert into games select ?, created_at, flag_at, wake_at, listing, attended_at, null from games where id = ?',
    ),
  ];
  db.pragma('journal_mode = OFF');
  db.transaction(() => ids.toSorted().forEach((id) => copies.forEach((copy) => copy.run(id, original))))();
  db.close();
  return { name: `${size} games`, DATA_DIR, ids };
}

async function medianMs(url, paths) {
  const times = [];
  for (const path of paths) {
    const start = performance.now();
    const { status } = await request(url, path);
    if (status !== 200) throw new Error(`${path} answered ${status}`);
    times.push(performance.now() - start);
  }
  // The first half is the warm-up.
  return median(times.slice(times.length / 2));
}

export async function archive({ rounds, scale }) {
  const archives = [await archiveOf(scale(10_000)), await archiveOf(scale(100_000))];
  const requests = scale(600, 10);
  const figures = await interleave(rounds, archives, async ({ DATA_DIR, ids }) => {
    const { url, startUpMs } = await ours.start({ DATA_DIR });
    const open = await medianMs(
      url,
      ids.splice(0, requests).map((id) => `/api/games/${id}`),
    );
    return { startUpMs, open, lobby: await medianMs(url, Array(requests).fill('/api/lobby')) };
  });
  const [small, large] = archives.map(({ name }) => figures[name]);
  return {
    [`start-up with ${archives[1].name} stored against ${archives[0].name}`]: ratio(
      large.startUpMs,
      small.startUpMs,
      'ms',
    ),
    'opening a game, likewise': ratio(large.open, small.open, 'ms'),
    'the lobby, likewise': ratio(large.lobby, small.lobby, 'ms'),
  };
}
