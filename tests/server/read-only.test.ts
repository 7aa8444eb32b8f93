import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../server/store/sqlite.js';
import { GRACE_MS } from '../../server/games/clock-changes.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { playersTable, twoPlayers } from '../players/support.js';
import { storeFile } from '../store/support.js';
import { openTournament } from '../tournaments/support.js';

test('while the store takes no writes every read goes on, and shows the grace that is to come', async () => {
  const { server, url, time, ana, pere } = await twoPlayers();
  const { id } = await playersTable(url, ana, pere, { days: 1, listed: true, rated: true });
  const league = await openTournament(url, { days: 1 });
  await league.start(1);
  const lock = openSqlite(storeFile(server.env)).exec('begin immediate');
  onTestFinished(() => void lock.close());
  time.skip(DAY_MS);

  const paths = server.app.outlets.routes
    .filter((route) => route.startsWith('GET ') && !/\*|readyz/.test(route))
    .map((route) => route.slice('GET '.length).replace(':id', /tournament|\/t\//.test(route) ? league.id : id));
  const failed = [];
  for (const path of paths) if ((await ana.ask(path)).status >= 500) failed.push(path);
  expect(failed).toEqual([]);
  const shown = { id, phase: 'playing', deadline: time.now() + GRACE_MS };
  expect([(await ana.connect(id)).view, ...(await ana.games())]).toMatchObject([shown, shown]);
});
