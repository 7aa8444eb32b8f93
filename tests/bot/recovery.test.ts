import { describe, expect, test } from 'vitest';
import { MAX_JOBS_PER_THREAD, Pool } from '../../server/bot/pool.js';
import { think } from '../../shared/engine/think.js';
import { readConfig } from '../../server/platform/settings/config.js';
import { view } from '../../shared/room/view.js';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { script } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { challenge, heldPause, isMyTurn, midGame, noPause, roomOf, takeTurn } from './support.js';

describe('no game is stranded', () => {
  test("by a kill on the computer's turn", async () => {
    const first = await spawnServer();
    const { id, token, player } = await challenge(first.url, { bot: 3, dice: 'off' });
    await player.must('move', { ply: 0, move: 'e2e4' });
    await first.kill();
    const killedAt = player.view.ply;

    // Nobody connects before the computer has moved.
    const { url } = await spawnServer(first.env);
    await expect.poll(async () => (await request(url, `/api/games/${id}`)).body.ply).toBe(2);
    expect(killedAt).toBe(1);
    const back = await connect(url, id, token);
    await takeTurn(back);
    expect(await back.until(isMyTurn)).toMatchObject({ ply: 4 });
  });

  test('by a node that stops thinking: another steps in, once the move is overdue', async () => {
    const time = manualTime();
    const stuck = await startServer({ time, pause: heldPause().pause });
    const { id, player } = await challenge(stuck.url, { dice: 'off' });
    await takeTurn(player);
    await stuck.close();

    const { asked, pause, end } = heldPause();
    const other = await startServer({ time, pause, env: stuck.env });
    const spectator = await connect(other.url, id);
    await other.elapse(1000);
    expect(asked).toEqual([]);
    await other.elapse(3000);
    expect(asked).toHaveLength(1);
    end();
    await spectator.until(({ ply }) => ply === 2);
    expect(await other.app.store.games.due(time.now() + 60_000, 0)).toEqual(new Set());
  });

  test('by a thread that dies in its search', async () => {
    const { pause, end } = heldPause();
    const server = await startServer({ pause });
    const { pool } = server.app.computer;
    const { player } = await challenge(server.url, { bot: 3, dice: 'off' });
    await takeTurn(player);
    expect(pool.threads).toHaveLength(1);
    await pool.threads[0].terminate();
    end();
    expect(await player.until(isMyTurn)).toMatchObject({ ply: 2 });
  });

  test('by a server that closes, which takes its threads with it', async () => {
    const server = await startServer({ pause: noPause });
    expect(server.app.computer.pool.threads).toEqual([]);
    await takeTurn((await challenge(server.url, { dice: 'off' })).player);
    const [thread] = server.app.computer.pool.threads;
    await server.close();
    expect(thread.threadId).toBe(-1);
  });
});

describe('the pool', () => {
  const game = script('checkmate, dice off');
  const own = view(roomOf(midGame(game, { ply: 6, cards: game.cards, computer: 'white', level: 2 })), 'white', 0);
  const job = (seed, ms = 100_000) => ({ view: own, seed, deadline: Date.now() + ms });

  function openPool(onTestFinished, threads = 1) {
    const pool = new Pool(threads, { error() {} });
    onTestFinished(() => pool.close());
    return pool;
  }

  test('finds the move that the same search finds here, also after a thread has died', async ({ onTestFinished }) => {
    const pool = openPool(onTestFinished);
    expect(await pool.run(job(1))).toBe(think(own, { seed: 1 }));
    await pool.threads[0].terminate();
    expect(await pool.run(job(3))).toBe(think(own, { seed: 3 }));
  });

  test('recovers from a thread that dies as it starts', async ({ onTestFinished }) => {
    const pool = openPool(onTestFinished);
    void pool.run(job(1));
    await pool.threads[0].terminate();
    expect(own.moves).toContain(await pool.run(job(2)));
  });

  test('spends nothing on a job whose deadline has passed', async ({ onTestFinished }) => {
    expect(await openPool(onTestFinished).run(job(1, -1))).toBeNull();
  });

  test('turns jobs away when its queue is full', async ({ onTestFinished }) => {
    const pool = openPool(onTestFinished, 2);
    const limit = 2 * MAX_JOBS_PER_THREAD;
    const moves = await Promise.all(Array.from({ length: limit + 3 }, (_, seed) => pool.run(job(seed))));
    for (const move of moves.slice(0, limit)) expect(own.moves).toContain(move);
    expect(moves.slice(limit)).toEqual([null, null, null]);
    expect(pool.threads).toHaveLength(2);
  });

  test('is sized by a setting, which is checked', () => {
    expect(readConfig({ BOT_THREADS: '3' }).botThreads).toBe(3);
    expect(() => readConfig({ BOT_THREADS: '0' })).toThrow('BOT_THREADS must be a whole number from 1 to 99');
  });
});
