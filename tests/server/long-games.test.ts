/** Reading a long game must not hold up the others. The work is counted in turns written, not timed. */
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { LogCache, TURNS_AT_ONCE } from '../../server/api/http/log-cache.js';
import { writePgn } from '../../shared/record/pgn.js';
import { prolong } from '../bench/rig/prolong.js';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { spawnServer } from '../support/process.js';
import { openTable } from '../support/table.js';

test('a long game is read right as it grows and ends, and no more once it is deleted', async () => {
  const { url, env } = await spawnServer();
  const table = await openTable(url, { name: 'Íñigo' });
  const paths = [`/api/games/${table.id}`, `/api/games/${table.id}/pgn`];

  async function expectCurrent() {
    const view = { ...table.view, log: { from: 0, turns: table.spectator.turns } };
    const own = await request(url, paths[0], { token: table.tokens.white });
    expect(own.body).toEqual({ ...table.white.view, log: view.log });
    const answers = await Promise.all([...paths, ...paths].map(async (path) => (await request(url, path)).body));
    const record = writePgn(view, `${url}/g/${table.id}`);
    expect(answers).toEqual([view, record, view, record]);
  }

  for (const plies of [3 * TURNS_AT_ONCE, 1, 1, 2 * TURNS_AT_ONCE]) {
    for (const until = table.view.ply + plies; table.view.ply < until;) await table.play(prolong(table.view));
    await expectCurrent();
  }
  await table.act(table.white, 'resign');
  await expectCurrent();

  expect((await command(['delete', table.id], { env })).status).toBe(0);
  for (const path of paths) expect((await request(url, path)).status).toBe(404);
});

describe('the cache of logs', () => {
  const game = (id, length, move = 'pass') => ({ id, log: { turns: Array(length).fill({ move, throw: null }) } });

  function counting(maxTurns) {
    const work = { turns: 0 };
    const add = (written, turns) => {
      work.turns += turns.length;
      return written + turns.length;
    };
    return { work, cache: new LogCache(0, add, maxTurns) };
  }

  test('writes each turn once, for a crowd of readers and for a game that goes on', async () => {
    const { work, cache } = counting();
    const crowd = await Promise.all(Array.from({ length: 20 }, () => cache.textOf(game('a', 3000))));
    expect(crowd).toEqual(Array(20).fill(3000));
    for (let length = 3000; length <= 3010; length++) expect(await cache.textOf(game('a', length))).toBe(length);
    expect(work.turns).toBe(3010);
  });

  test('lets other work in after every two slices at most, however many games are asked for', async () => {
    const { work, cache } = counting();
    const reads = Promise.all([...'abcde'].map((id) => cache.textOf(game(id, 3000))));
    for (let before = 0; before < 15_000; await setImmediate()) {
      expect(work.turns - before).toBeLessThanOrEqual(2 * TURNS_AT_ONCE);
      before = work.turns;
    }
    expect(await reads).toEqual(Array(5).fill(3000));
  });

  test('keeps to its size by dropping the game that was read longest ago', async () => {
    const { work, cache } = counting(2000);
    for (const id of 'abaca') await cache.textOf(game(id, 1000));
    expect(work.turns).toBe(3000);
    await cache.textOf(game('b', 1000));
    expect(work.turns).toBe(4000);
  });

  test('starts again for a game that is shorter, went differently or was forgotten', async () => {
    const { work, cache } = counting();
    await cache.textOf(game('a', 1000));
    expect(await cache.textOf(game('a', 900))).toBe(900);
    await cache.textOf(game('a', 900, 'e2e4'));
    cache.forget('a');
    await cache.textOf(game('a', 900, 'e2e4'));
    expect(work.turns).toBe(3700);
  });
});
