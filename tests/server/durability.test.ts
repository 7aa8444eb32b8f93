import { describe, expect, test, vi } from 'vitest';
import { StoreFailure } from '../../server/platform/errors.js';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { picker } from '../support/random.js';
import { startServer } from '../support/server.js';
import { openTable, Table } from '../support/table.js';

test('a server killed with moves in flight restarts with every acknowledged move and the same throw', async () => {
  let server = await spawnServer();
  let tables = await Promise.all(Array.from({ length: 12 }, () => openTable(server.url)));
  const pick = picker(7);

  for (let round = 0; round < 3; round++) {
    const sent = tables.map(() => ({ acknowledged: [], inFlight: null }));
    let count = 0;
    let killed;
    await Promise.all(
      tables.map(async (table, index) => {
        const cut = Promise.race(
          table.clients.map(({ socket }) => new Promise((done) => socket.on('disconnect', done))),
        );
        while (table.view.phase === 'playing' && !killed) {
          const move = (sent[index].inFlight = { ply: table.view.ply, move: pick(table.view.moves) });
          const ack = await table.mover.send('move', move).catch(() => null);
          if (!ack) return;
          expect(ack).toEqual({ ok: true });
          sent[index].acknowledged.push(move);
          if (++count === 60) killed = server.kill('SIGKILL');
          await Promise.race([cut, table.spectator.until(({ ply }) => ply > move.ply)]);
        }
      }),
    );
    expect(await killed).toBeNull();

    server = await spawnServer(server.env);
    tables = await Promise.all(
      tables.map(async (before, index) => {
        const table = await Table.connect(server.url, before);
        const { turns } = table.spectator;
        for (const { ply, move } of sent[index].acknowledged) expect(turns[ply].move).toBe(move);
        for (const { turns: told, view } of before.clients) {
          expect(turns.slice(0, told.length)).toEqual(told);
          expect(view.ply < turns.length ? turns[view.ply].throw : table.view.throw).toEqual(view.throw);
        }

        const move = sent[index].inFlight;
        if (!move) return table;
        await table.act(move.ply % 2 === 0 ? table.white : table.black, 'move', move);
        expect(table.spectator.turns.slice(move.ply).filter((turn) => turn.move !== 'pass')).toMatchObject([
          { move: move.move },
        ]);
        return table;
      }),
    );
  }
});

describe('store, then tell', () => {
  const move = { ply: 0, move: 'e2e4' };

  async function tableWithAppend(replacement) {
    const server = await startServer();
    const table = await openTable(server.url, { dice: 'off' });
    const { events } = server.app.store;
    const append = events.append.bind(events);
    vi.spyOn(events, 'append').mockImplementationOnce((write) => replacement(() => append(write)));
    return { server, table };
  }

  test('nothing is acknowledged or shown while the commit is still to come', async () => {
    let commit;
    const { server, table } = await tableWithAppend((append) => new Promise((go) => (commit = go)).then(append));
    const acknowledged = vi.fn();
    const sent = table.white.send('move', move).then(acknowledged);
    await expect.poll(() => commit).toBeDefined();
    for (const client of table.clients) await client.drain();
    expect(table.clients.map(({ view }) => view.ply)).toEqual([0, 0, 0]);
    expect(acknowledged).not.toHaveBeenCalled();

    commit();
    await sent;
    expect(acknowledged).toHaveBeenCalledWith({ ok: true });
    expect((await connect(server.url, table.id)).view.ply).toBe(1);
  });

  test('a failed write leaves the room as it was, and the move can be sent again', async () => {
    const { server, table } = await tableWithAppend(() => Promise.reject(new StoreFailure('disk is full')));
    expect((await table.white.send('move', move)).error.code).toBe('unavailable');
    expect((await request(server.url, `/api/games/${table.id}`)).body.ply).toBe(0);
    await table.play('d2d4');
    expect(table.spectator.turns).toMatchObject([{ move: 'd2d4' }]);
  });

  test('a commit whose answer was lost reaches everyone unasked, and is not applied twice', async () => {
    const { table } = await tableWithAppend(async (append) => {
      await append();
      throw new StoreFailure('connection lost');
    });
    expect((await table.white.send('move', move)).error.code).toBe('unavailable');
    await table.black.until(({ ply }) => ply === 1);
    await table.act(table.white, 'move', move);
    expect(table.spectator.turns).toMatchObject([{ move: 'e2e4' }]);
  });
});
