import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { followGames } from '../players/support.js';
import { request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { picker } from '../support/random.js';
import { openTournament } from '../tournaments/support.js';
import { startCluster } from './support/cluster.js';

const PLAYERS = 24;
const WEEK_MS = 7 * 24 * 3_600_000;

test.each([
  ['one node with SQLite', async () => [await spawnServer()]],
  ['two nodes with PostgreSQL', async () => (await startCluster()).nodes],
])(
  'on %s, SIGKILL at the start, at a pairing, at the count and at the renewal loses and doubles nothing',
  { timeout: 300_000 },
  async (_, start) => {
    const nodes = await start();
    const pick = picker(1213 + nodes.length);
    const startsAt = Date.now() + 8000;
    const names = Array.from({ length: PLAYERS }, (_, index) => `Player ${index}`);
    const terms = { system: 'arena', minutes: 30, forfeitAfter: 3600, startsAt, repeat: 'weekly' };
    const club = await openTournament(nodes[0].url, { names, ...terms });
    for (const [index, { key }] of club.players.entries()) {
      await followGames(nodes[index % nodes.length].url, {
        auth: { key },
        reconnection: true,
        reconnectionDelayMax: 500,
      });
    }
    /** Every node, since any may be the one at work. */
    async function killAfter(ms) {
      await sleep(Math.max(0, ms));
      await Promise.all(nodes.map((node) => node.kill()));
      nodes.splice(0, Infinity, ...(await Promise.all(nodes.map(({ env }) => spawnServer(env)))));
    }
    const ask = (action) => club.codeFor(action).catch(() => 'lost');
    const open = async () => (await club.read()).rounds.flat().filter(({ score }) => score === null);
    const allSeated = () => expect.poll(async () => (await open()).length, { timeout: 60_000 }).toBe(PLAYERS / 2);

    await killAfter(startsAt - Date.now() + pick([100, 300, 500]));
    await allSeated();
    const first = await open();
    for (const pairing of first) await club.resign(pairing);
    // The first of them are being paired again by now.
    await expect
      .poll(async () => (await club.read()).rounds.flat().length, { interval: 10, timeout: 30_000 })
      .toBeGreaterThan(first.length);
    await killAfter(0);
    await allSeated();
    const second = await open();
    for (const pairing of second) {
      const table = await club.table(pairing);
      await table.choose({ white: 'Nb', black: 'Pe' });
      await table.play('e2e4', 'd7d5', 'e4d5');
    }

    await Promise.all([ask('count'), killAfter(pick([10, 25, 50]))]);
    expect(await ask('count')).toBe('ok');
    // The list of one's own doesn't renew an event, as reading the event itself would.
    const own = async () => (await club.organiser.ask('/api/me/tournaments')).body.tournaments;
    await expect.poll(async () => (await own()).at(-1).phase, { interval: 10, timeout: 60_000 }).toBe('over');
    await killAfter(0);

    await expect.poll(own).toMatchObject([{ phase: 'waiting', startsAt: startsAt + WEEK_MS }, { id: club.id }]);
    const { rounds, standings } = (await request(nodes.at(-1).url, club.path)).body;
    expect(rounds.flat()).toEqual([...first, ...second].map((pairing) => ({ ...pairing, score: '1-0' })));
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(PLAYERS);
    for (const player of club.players) {
      expect((await player.games()).map(({ result }) => result.reason).sort()).toEqual(['count', 'resignation']);
    }
  },
);
