import { expect, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { scriptedThrows } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { openTable } from '../support/table.js';

const clock = { initial: 15, increment: 2 };

async function timedTable() {
  const time = manualTime();
  const server = await startServer({ time, throws: scriptedThrows([]) });
  return { time, server, table: await openTable(server.url, { clock }) };
}

const stored = async (server, table) => (await request(server.url, `/api/games/${table.id}`)).body;

test('a flag falls within 3 s with nobody connected, also after a restart', async () => {
  const { time, server, table } = await timedTable();
  await table.play('e2e4', 'e7e5');
  await server.close();
  const again = await startServer({ time, env: server.env });
  await again.elapse(18_000);
  expect((await again.app.store.events.read(table.id)).at(-1).events.at(-1).type).toBe('ended');
  expect(await stored(again, table)).toMatchObject({
    result: { score: '0-1', reason: 'timeout' },
    clock: { remaining: { white: 0, black: 15_000 }, running: null },
  });
});

test('time during which the server was down is not charged', async () => {
  const { time, server, table } = await timedTable();
  await table.play('e2e4', 'e7e5');
  await server.elapse(5000);
  await server.close();
  time.skip(3_600_000);
  const again = await startServer({ time, env: server.env });
  await again.app.sweeper.sweep();
  expect(await stored(again, table)).toMatchObject({ phase: 'playing', clock: { remaining: { white: 9500 } } });
});

test('a node that is closing, and so refuses moves, runs no clock', async () => {
  const { time, server, table } = await timedTable();
  await table.play('e2e4', 'e7e5');
  await server.app.sweeper.sweep();
  await server.app.drain.finishWork(0);
  await server.elapse(20_000);
  await server.close();
  const again = await startServer({ time, env: server.env });
  expect(await stored(again, table)).toMatchObject({ phase: 'playing', clock: { remaining: { white: 14_500 } } });
});

test('after the service has stood still, those connected are sent the true clocks', async () => {
  const { time, server, table } = await timedTable();
  await table.play('e2e4', 'e7e5');
  time.skip(60_000);
  await server.app.sweeper.sweep();
  const view = await table.black.until((view) => view.clock.remaining.white < 15_000);
  expect(view).toMatchObject({ phase: 'playing', clock: { remaining: { white: 14_500 } }, log: { turns: [] } });
});

test('the round trip that the server measured is credited as lag', async () => {
  const { time, server, table } = await timedTable();
  const white = await connect(server.url, table.id, table.tokens.white);
  await white.drain();
  time.skip(400);
  white.messages.find(([name]) => name === 'lag')[1]();
  await white.drain();
  await table.play('e2e4', 'e7e5');
  await server.elapse(1000);
  await white.must('move', { ply: 2, move: 'a2a3' });
  expect(white.view.clock.remaining.white).toBe(15_000 - 1000 + 400 + 2000);
});
