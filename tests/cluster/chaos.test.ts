import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DICE_SETTINGS } from '../../shared/rules/index.js';
import { request } from '../support/client.js';
import { runCli, spawnServer } from '../support/process.js';
import { picker } from '../support/random.js';
import { takeSeats } from '../support/table.js';
import { startCluster } from './support/cluster.js';
import { Tab } from './support/player.js';

const movesMade = (tabs) => tabs.reduce((sum, tab) => sum + tab.acknowledged.length, 0);

/** Waits for every game's end, then holds each client and each proof against the store. */
async function audit(url, tabs) {
  await expect.poll(() => tabs.every((tab) => tab.over), { timeout: 200_000 }).toBe(true);
  const records = new Map();
  for (const { seat, client, acknowledged, surprises } of tabs) {
    const { log, result, version } = (await request(url, `/api/games/${seat.id}`)).body;
    expect({ turns: client.turns, result: client.view.result, surprises }).toEqual({
      turns: log.turns,
      result,
      surprises: [],
    });
    for (const { ply, move } of acknowledged) expect(log.turns[ply].move).toBe(move);
    // The creation, the guest, two cards, one change for each move and perhaps a resignation.
    const moves = log.turns.filter(({ move }) => move !== 'pass').length;
    expect(version).toBe(4 + moves + (result.reason === 'resignation' ? 1 : 0));
    records.set(seat.id, (await request(url, `/api/games/${seat.id}/pgn`)).body);
  }
  const { status, stdout } = runCli(['verify', '-'], { input: [...records.values()].join('\n') });
  expect([status, stdout.match(/proof: valid/gi)?.length]).toEqual([0, records.size]);
}

test.each([0, 1])('with opponents on different nodes, killing node %i loses no acknowledged move', async (doomed) => {
  const { nodes } = await startCluster();
  const urls = nodes.map(({ url }) => url);
  const tabs = [];
  const games = await Promise.all(Array.from({ length: 6 }, () => takeSeats(urls[0])));
  for (const [seed, { id, tokens }] of games.entries()) {
    for (const [home, token] of [tokens.white, tokens.black].entries()) {
      tabs.push(new Tab({ id, token }, { seed, chooseUrl: () => urls[home], resignAt: () => 200 }));
    }
  }

  await expect.poll(() => movesMade(tabs), { interval: 5 }).toBeGreaterThan(100);
  await nodes[doomed].kill();
  expect(tabs.some((tab) => !tab.over)).toBe(true);
  urls[doomed] = urls[1 - doomed];
  await audit(urls[0], tabs);
});

test(
  'random drops, resends, duplicate tabs and restarts leave every log equal and every proof valid',
  { timeout: 400_000 },
  async () => {
    const { nodes, redis, postgres } = await startCluster();
    const pick = picker(1213);
    const options = { chooseUrl: () => pick(nodes).url, resend: () => pick([true, false, false]), resignAt: () => 300 };
    const games = await Promise.all(
      Array.from({ length: 24 }, (_, n) => takeSeats(nodes[n % 2].url, { dice: DICE_SETTINGS[n % 3] })),
    );
    const tabs = games.flatMap(({ id, tokens }, seed) =>
      [tokens.white, tokens.black, undefined].map((token) => new Tab({ id, token }, { ...options, seed })),
    );

    const restartNode = (index, signal) => async () => {
      await nodes[index].kill(signal);
      nodes[index] = await spawnServer(nodes[index].env);
    };
    const restart = (service) => () => service.stop().then(service.start);
    const mishap = picker(6);
    const disasters = [restartNode(0), restart(redis), restartNode(1, 'SIGTERM'), restart(postgres), restartNode(1)];
    for (const disaster of disasters) {
      for (let round = 0; round < 10; round++) {
        for (let drop = 0; drop < 3; drop++) mishap(tabs).drop();
        const { seat, seed } = mishap(tabs);
        tabs.push(new Tab(seat, { ...options, seed }));
        await sleep(20);
      }
      expect(tabs.some((tab) => !tab.over)).toBe(true);
      await disaster();
    }
    await audit(nodes[0].url, tabs);
  },
);
