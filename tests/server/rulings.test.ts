/** A stored game is applied as it was played, whatever today's rules would say of it. */
import { expect, test } from 'vitest';
import { Game, replay, stepsOf } from '../../shared/rules/index.js';
import { inSqlite, playedTables, storeFile } from '../store/support.js';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { crowningsOf, SCRIPTS } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';

test("a game with turns that today's rules refuse loads, exports and goes on", async () => {
  const before = await startServer();
  const [table] = await playedTables(before.url, 1);
  await before.close();
  // A bishop leaps to give check, Black passes in check, and the bishop goes home.
  const older = [{ type: 'moved', move: 'c1f7' }, { type: 'passed' }, { type: 'moved', move: 'f7c1' }];
  inSqlite(storeFile(before.env), (db) =>
    db
      .prepare('insert into events values (?, ?, 1, ?, ?)')
      .run(table.id, table.view.version + 1, Date.now(), JSON.stringify(older)),
  );

  const { url, env } = await startServer({ env: before.env });
  const again = await Table.connect(url, table);
  expect(again.view.fen).toMatch(/^r1bqkbnr\/pppp2pp\/2n5\/4p3\/4P3\/5N2\/PPPP1PPP\/RNBQKB1R b /);
  await again.play('a7a6');
  const moves = '3. Bc1xf7+ --';
  expect((await request(url, `/api/games/${table.id}/pgn`)).body).toContain(moves);
  expect((await command(['export'], { env })).stdout).toContain(moves);
});

test.each(SCRIPTS)('applying gives the steps that judging gives: $about', ({ turns, cards, dice, fen }) => {
  const judged = replay(turns, cards);
  const crownedAt = crowningsOf(turns, cards);
  const plain = (steps) => steps.map((step) => ({ ...step, before: step.before.fen, after: step.after.fen }));
  expect(plain(stepsOf({ log: { from: 0, turns }, cards, crownedAt }))).toEqual(plain(judged));
  const repeated = judged.reduce(
    (game, step) => game.repeat(step.move, step.crowned !== null),
    Game.start({ cards, dice }),
  );
  expect(repeated.position.fen).toBe(fen);
});
