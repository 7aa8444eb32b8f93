import { describe, expect, test } from 'vitest';
import { alarmTime, flagTime, newClock, pressClock } from '../../shared/room/clock.js';
import { connect, request } from '../support/client.js';
import { scriptedThrows } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { openTable } from '../support/table.js';

const clock = { initial: 15, increment: 2 };

async function timedTable(turns = []) {
  const time = manualTime();
  const server = await startServer({ time, throws: scriptedThrows(turns) });
  return { time, server, table: await openTable(server.url, { clock }) };
}

const stored = async (server, table) => (await request(server.url, `/api/games/${table.id}`)).body;

test('clocks start once each side has made a move, and a move earns the increment', async () => {
  const { server, table } = await timedTable([{ throw: ['Ra', 'Bc', 'Rh'] }]);
  await server.elapse(60_000);
  await table.play('e7e5');
  await server.elapse(60_000);
  expect(table.view.clock).toEqual({ ...clock, remaining: { white: 15_000, black: 15_000 }, running: null });
  await table.play('e2e4');
  await server.elapse(3000);
  expect((await stored(server, table)).clock).toMatchObject({ remaining: { black: 12_000 }, running: 'black' });
  await table.play('a7a6');
  expect(table.view.clock).toMatchObject({ remaining: { white: 15_000, black: 14_000 }, running: 'white' });
});

test('a pass costs and earns nothing', async () => {
  const { server, table } = await timedTable([{}, {}, {}, { throw: ['Ra', 'Bc', 'Rh'] }]);
  await table.play('e2e4', 'e7e5');
  await server.elapse(1000);
  await table.play('a2a3');
  expect(table.view).toMatchObject({
    ply: 4,
    clock: { remaining: { white: 16_000, black: 15_000 }, running: 'white' },
  });
});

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

test('a move that comes after the time has run out loses, though the flag was still waiting for lag', async () => {
  const { server, table } = await timedTable();
  await table.play('e2e4', 'e7e5');
  await server.elapse(15_100);
  expect((await stored(server, table)).phase).toBe('playing');
  expect((await table.white.send('move', { ply: 2, move: 'a2a3' })).error.code).toBe('wrong-phase');
  expect(table.white.view).toMatchObject({ ply: 2, result: { reason: 'timeout' } });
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

test('a move leaves the stored alarm alone, and one that rings early is set again for the flag', async () => {
  const { server, table } = await timedTable();
  const isDue = async (time) => (await server.app.store.games.due(0, time)).has(table.id);
  const lastEvents = async () => (await server.app.store.events.read(table.id)).at(-1).events;
  await table.play('e2e4', 'e7e5');
  const start = (await lastEvents()).find(({ type }) => type === 'clocked').clock.since;
  await server.elapse(10_000);
  await table.play('a2a3');
  // White's flag would have fallen at 16.5 s, and Black's falls at 26.5 s.
  expect([await isDue(start + 16_000), await isDue(start + 17_000)]).toEqual([false, true]);
  await server.elapse(8000);
  expect((await stored(server, table)).result).toBe(null);
  expect([await isDue(start + 26_000), await isDue(start + 27_000)]).toEqual([false, true]);
  await server.elapse(9000);
  expect((await lastEvents()).at(-1).result).toEqual({ score: '1-0', reason: 'timeout' });
});

test("a flag that is nearer than the alarm takes the alarm's place", () => {
  const control = { initial: 600, increment: 0 };
  const running = { ...newClock(control), remaining: { white: 600_000, black: 5000 }, since: 0 };
  const pressed = pressClock(running, control, 'white', 1000, 0);
  expect([pressed.alarm, alarmTime(pressed, 'black')]).toEqual([601_500, 7500]);
});

describe('lag', () => {
  const control = { initial: 60, increment: 1 };
  const gain = 550;
  const running = { ...newClock(control), since: 0 };

  test('the round trip that the server measured is credited', async () => {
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

  test('credit is bounded by the quota, which starts at three gains, and by the time spent', () => {
    const slow = pressClock(running, control, 'white', 5000, 4000);
    expect(slow).toMatchObject({ remaining: { white: 56_000 + 3 * gain }, quota: { white: gain } });
    expect(pressClock(running, control, 'white', 100, 4000).remaining.white).toBe(61_000);
  });

  test('the quota grows to seven gains, of at most a second each', () => {
    let pressed = running;
    for (let move = 0; move < 9; move++) pressed = pressClock(pressed, control, 'white', 0, 0);
    expect(pressed.quota.white).toBe(7 * gain);
    const long = { ...newClock({ initial: 3600, increment: 0 }), since: 0 };
    expect([long.quota.white, flagTime(long, 'white')]).toEqual([3000, 3_601_500]);
  });
});
