import { describe, expect, test, vi } from 'vitest';
import { StoreFailure } from '../../server/platform/errors.js';
import { EXPIRY_MS, GONE_MS } from '../../shared/protocol/index.js';
import { waitOn } from '../players/support.js';
import { connect, request } from '../support/client.js';
import { manualTime, startServer } from '../support/server.js';
import { openTable, Table } from '../support/table.js';

const [offer, accept, decline] = ['offer', 'accept', 'decline'].map((action) => ({ action }));

async function setUp(options, ...moves) {
  const time = manualTime();
  const server = await startServer({ time });
  const table = await openTable(server.url, { dice: 'off', ...options });
  await table.play(...moves);
  const skip = (ms) => waitOn(server, time, ms);
  return { server, table, skip, ...table };
}

describe('aborting', () => {
  test('a room that never starts expires, and one that has started does not', async () => {
    const { server, table, skip } = await setUp({}, 'e2e4', 'e7e5');
    const { id } = (await request(server.url, '/api/games', { body: {} })).body;
    const result = async (id) => (await request(server.url, `/api/games/${id}`)).body.result;
    await skip(EXPIRY_MS - 1);
    expect(await result(id)).toBeNull();
    await skip(1);
    expect([await result(id), await result(table.id)]).toEqual([{ score: '*', reason: 'aborted' }, null]);
  });
});

describe('claiming the win', () => {
  const clock = { initial: 600, increment: 0 };

  test('takes two minutes of absence on end', async () => {
    const { server, table, skip, white, black } = await setUp({ clock }, 'e2e4', 'e7e5', 'd2d4');
    const leave = (client) => (client.socket.close(), white.until(() => !white.presence.black));
    await leave(black);
    await skip(GONE_MS - 1);
    const back = await connect(server.url, table.id, table.tokens.black);
    await white.until(() => white.presence.black);
    await leave(back);
    await skip(GONE_MS - 1);
    expect([await white.codeFor('claim'), white.presence.claim]).toEqual(['too-soon', null]);
    await skip(1);
    await white.until(() => white.presence.claim === 'white');
    await white.must('claim');
    await white.must('claim');
    expect(white.view.result).toEqual({ score: '1-0', reason: 'abandonment' });
    expect(white.presence.claim).toBeNull();
  });

  test('absence while the store is away counts for nothing, since nobody could have come back', async () => {
    const { server, skip, white, black } = await setUp({ clock }, 'e2e4', 'e7e5', 'd2d4');
    black.socket.close();
    await white.until(() => !white.presence.black);
    const away = vi.spyOn(server.app.store.games, 'anyClockRuns').mockRejectedValue(new StoreFailure('away'));
    await skip(2 * GONE_MS);
    away.mockRestore();
    expect(await white.codeFor('claim')).toBe('too-soon');
    await skip(GONE_MS);
    expect(await white.codeFor('claim')).toBe('ok');
  });
});

describe('a rematch', () => {
  test('swaps the sides and keeps the settings, with a new seed and new tokens', async () => {
    const { server, table, white, black } = await setUp({ name: 'Pere', clock: { initial: 60, increment: 0 } });
    const seatFor = (token) => request(server.url, `/api/games/${table.id}/rematch`, { method: 'POST', token });
    expect(await white.codeFor('rematch', offer)).toBe('wrong-phase');
    await table.act(white, 'resign');
    expect(await black.codeFor('rematch', accept)).toBe('no-offer');
    await table.act(white, 'rematch', offer);
    expect((await seatFor(table.tokens.white)).body.error.code).toBe('no-offer');
    await table.act(black, 'rematch', accept);
    await table.act(black, 'rematch', accept);

    const { id } = table.view.rematch;
    const seats = [(await seatFor(table.tokens.white)).body, (await seatFor(table.tokens.black)).body];
    expect(seats).toMatchObject([
      { id, side: 'black' },
      { id, side: 'white' },
    ]);
    expect((await seatFor()).body.error.code).toBe('not-a-player');
    await expect(connect(server.url, id, table.tokens.white)).rejects.toMatchObject({ data: { code: 'bad-token' } });

    await server.close();
    const { url } = await startServer({ env: server.env, time: manualTime() });
    const { view } = await Table.connect(url, { id, tokens: { black: seats[0].token, white: seats[1].token } });
    expect(view).toMatchObject({
      phase: 'choosing',
      dice: 'off',
      clock: { initial: 60 },
      players: { black: { name: 'Pere' } },
    });
    expect(view.proof.seedHash).not.toBe(table.view.proof.seedHash);
  });

  test('can be declined, and two offers at once make one game', async () => {
    const { server, table, white, black } = await setUp();
    await table.act(white, 'resign');
    await table.act(white, 'rematch', offer);
    await table.act(black, 'rematch', decline);
    expect(table.view.rematch).toEqual({ offer: null, id: null });
    await Promise.all([white.must('rematch', offer), black.must('rematch', offer)]);
    await white.until(({ rematch }) => rematch.id);
    expect(server.app.rooms.size).toBe(2);
  });
});
