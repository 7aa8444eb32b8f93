import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../shared/protocol/index.js';
import { startServer } from '../support/server.js';
import { fakePushService, leave, newDevice, newPlayer, playersTable, PUSH_ORIGIN, twoPlayers } from './support.js';

test.each([
  'fcm.googleapis.com',
  'jmt17.google.com',
  'updates.push.services.mozilla.com',
  'web.push.apple.com',
  'wns2-par02p.notify.windows.com',
])('a subscription at %s is taken by default', async (host) => {
  const player = await newPlayer((await startServer()).url);
  expect((await player.ask('/api/me/push', { body: newDevice(`https://${host}/a`).subscription })).status).toBe(200);
});

describe('a push service', () => {
  /** Pere is away from a slow game, with Ana to move. */
  async function absentPere(options = { days: 1 }) {
    const subscribe = fakePushService();
    const { url, ana, pere, ...rest } = await twoPlayers();
    const table = await playersTable(url, ana, pere, { dice: 'off', ...options });
    await leave(table, 'black');
    const [phone, laptop] = [await subscribe.device(pere), await subscribe.device(pere)];
    return { url, ana, pere, table, phone, laptop, ...rest };
  }

  test('that fails for one device is tried again for that one alone, and in the end given up', async () => {
    const { table, phone, laptop, wait, server } = await absentPere();
    phone.answer = () => new Response(null, { status: 429 });
    await table.act(table.white, 'resign');
    for (let tries = 0; tries < 16; tries++) await wait(Math.min(60_000 * 2 ** tries, DAY_MS / 3));
    expect([phone.received.length, laptop.received.length]).toEqual([14, 1]);
    expect(await server.app.store.outbox.due('notify', Number.MAX_SAFE_INTEGER, 10)).toEqual([]);
  });

  test.each([
    ['seconds', () => '600'],
    ['a date', (now) => new Date(now + 600_000).toUTCString()],
  ])('is left alone for its Retry-After in %s, whatever game there is news of', async (_, header) => {
    const { url, ana, pere, table, phone, laptop, wait, time } = await absentPere();
    const other = await playersTable(url, ana, pere, { days: 1, dice: 'off' });
    await leave(other, 'black');
    phone.answer = () => new Response(null, { status: 429, headers: { 'retry-after': header(time.now()) } });
    await table.play('e2e4');
    await wait(1000);
    phone.answer = undefined;
    await other.play('e2e4');
    for (const ms of [1000, 598_000]) await wait(ms);
    expect([phone.received.length, laptop.received.length]).toEqual([1, 2]);
    await wait(1000);
    expect(phone.received.map(({ gameId }) => gameId).sort()).toEqual([table.id, table.id, other.id].sort());
    expect(laptop.received).toHaveLength(2);
  });

  test('is told that short time is urgent, and sees one token for hours', async () => {
    const { table, phone, wait } = await absentPere();
    await table.play('e2e4');
    await wait(1);
    await wait(0.75 * DAY_MS);
    await table.act(table.white, 'resign');
    await wait(1);
    expect(phone.received.map(({ reason }, index) => [reason, phone.headers[index].Urgency])).toEqual([
      ['turn', 'normal'],
      ['hurry', 'high'],
      ['over', 'normal'],
    ]);
    const [first, second, third] = phone.headers.map(({ Authorization }) => Authorization);
    expect([first === second, second === third]).toEqual([false, true]);
  });

  test('is told that a guest in a live game is urgent', async () => {
    const { ana, pere, phone, wait } = await absentPere();
    const { id } = (await pere.ask('/api/games', { body: {} })).body;
    await ana.ask(`/api/games/${id}/join`, { body: {} });
    await wait(1);
    expect([phone.received, phone.headers]).toMatchObject([[{ reason: 'joined' }], [{ Urgency: 'high' }]]);
  });

  test("has its reason logged, without the device's address", async () => {
    const { table, phone, laptop, wait, server } = await absentPere();
    const { endpoint } = phone.subscription;
    phone.answer = () =>
      new Response(`{"reason":"BadJwtToken","at":"${endpoint}"}${' and'.repeat(9999)}`, { status: 403 });
    laptop.answer = () =>
      Promise.reject(new TypeError('fetch failed', { cause: new Error('self-signed certificate') }));
    await table.play('e2e4');
    await wait(1);
    const lines = server.logs.filter((line) => line.includes('push service'));
    expect(lines.map((line) => JSON.parse(line)).sort((a, b) => b.status - a.status)).toMatchObject([
      { service: PUSH_ORIGIN, status: 403, reason: expect.stringMatching(/^\{"reason":"BadJwtToken".{0,300}$/) },
      { service: PUSH_ORIGIN, status: 0, reason: 'self-signed certificate' },
    ]);
    expect(lines.join()).not.toContain(endpoint);
  });
});
