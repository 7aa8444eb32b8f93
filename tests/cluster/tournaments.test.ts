import { setTimeout as sleep } from 'node:timers/promises';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { runCli, spawnServer } from '../support/process.js';
import { picker } from '../support/random.js';
import { tempDir } from '../support/server.js';
import { follow, openTournament } from '../tournaments/support.js';
import { startCluster } from './support/cluster.js';

const [PLAYERS, ROUNDS] = [41, 4];
const names = (count) => Array.from({ length: count }, (_, index) => `Player ${index}`);

test('a wall follows a tournament that is run and played on another node', async () => {
  const { nodes } = await startCluster();
  const club = await openTournament(nodes[0].url, { rounds: 1 });
  const wall = await follow(nodes[1].url, club.id);
  const pairings = await club.start(1);
  const table = await club.table(pairings[0]);
  await table.choose({ white: 'Nb', black: 'Pe' });
  await table.play('e2e4');
  await expect.poll(() => wall.boards.get(table.id)?.fen).toBe(table.view.fen);
  await club.players[0].ask('/api/me', { method: 'DELETE' });
  await club.resign(pairings[1]);
  const last = await club.read();
  await expect.poll(() => wall.view).toEqual({ ...last, phase: 'over' });

  const [file, DATA_DIR] = [join(tempDir(), 'backup'), tempDir()];
  expect([runCli(['backup', file], nodes[0]).status, runCli(['restore', file], { env: { DATA_DIR } }).status]).toEqual([
    0, 0,
  ]);
  expect((await request((await spawnServer({ DATA_DIR })).url, club.path)).body).toEqual(last);
  expect(runCli(['delete', club.id], nodes[0]).status).toBe(0);
  await expect.poll(() => wall.socket.connected).toBe(false);
});

test.each([
  ['the organiser, on both nodes at once', false],
  ['themselves', true],
])(
  'with SIGKILL at seeded moments and rounds begun by %s, each is paired once, has all its games, and counts once',
  { timeout: 400_000 },
  async (_, auto) => {
    const { nodes, postgres } = await startCluster();
    const options = { names: names(PLAYERS), rounds: ROUNDS, auto, pause: 0, forfeitAfter: 3600 };
    const club = await openTournament(nodes[0].url, options);
    const pick = picker(auto ? 16 : 1213);

    /** Tries the nodes in turn until one answers. */
    async function persist(first, attempt) {
      for (let node = first; ; node = 1 - node) {
        // A socket whose node dies in mid-greeting never settles.
        const answer = await Promise.race([attempt(nodes[node].url).catch(() => undefined), sleep(10_000)]);
        if (answer) return answer;
        await sleep(50);
      }
    }
    const ask = (first, path, body) =>
      persist(first, async (url) => {
        const answer = await request(url, path, { body, headers: { 'player-key': club.organiser.key } });
        return answer.status !== 503 && answer;
      });
    const resign = (first, gameId, { key }) =>
      persist(first, async (url) => {
        const client = await connect(url, gameId, undefined, { auth: { gameId, key } });
        return (await client.send('resign').finally(() => client.socket.close())).ok;
      });
    async function killDuring(work) {
      const [node, delay] = [pick([0, 1]), pick([0, 10, 25, 50, 90, 150, 250])];
      await sleep(delay);
      await nodes[node].kill();
      const [answers] = await Promise.all([work, spawnServer(nodes[node].env).then((again) => (nodes[node] = again))]);
      return answers;
    }

    const expected = [];
    for (let round = 1; round <= ROUNDS; round++) {
      if (!auto || round === 1) {
        const answers = await killDuring(
          Promise.all([0, 1].map((node) => ask(node, `${club.path}/rounds`, { round }))),
        );
        expect(answers.map(({ status }) => status)).toEqual([200, 200]);
      }
      await expect.poll(async () => (await ask(round % 2, club.path)).body.rounds.length).toBe(round);
      const pairings = (await ask(0, club.path)).body.rounds[round - 1];
      const scored = pairings.map((pairing) => ({ ...pairing, score: pairing.gameId ? pick(['1-0', '0-1']) : '1-0' }));
      expected.push(scored);
      const endings = scored.map(({ gameId, white, black, score }, board) =>
        gameId ? resign(board % 2, gameId, club.player(score === '1-0' ? black : white)) : null,
      );
      await killDuring(Promise.all(endings));
    }

    const { phase, rounds, standings } = (await ask(1, club.path)).body;
    expect({ phase, rounds }).toEqual({ phase: 'over', rounds: expected });
    const winners = expected.flat().map(({ white, black, score }) => (score === '1-0' ? white : black));
    for (const { player, points } of standings) expect(points).toBe(winners.filter((id) => id === player).length);

    const db = new pg.Client(postgres.url);
    onTestFinished(() => db.end());
    await db.connect();
    const { rows } = await db.query('select game_id, side, player_id, score from seats');
    const seats = rounds
      .flat()
      .flatMap(({ gameId, score, ...pairing }) =>
        gameId ? ['white', 'black'].map((side) => String([gameId, side, pairing[side], score])) : [],
      );
    expect(rows.map((row) => String(Object.values(row))).sort()).toEqual(seats.sort());
    expect(seats).toHaveLength(ROUNDS * (PLAYERS - 1));
  },
);
