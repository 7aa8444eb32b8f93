import { once } from 'node:events';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { runCli } from '../support/process.js';
import { Table } from '../support/table.js';
import { startCluster, tableAcross } from './support/cluster.js';

test('nodes that start together migrate once', async () => {
  const { postgres, nodes } = await startCluster({ size: 4 });
  for (const { url } of nodes) expect((await request(url, '/readyz')).status).toBe(200);
  for (const table of ['store_format', 'service_time']) {
    expect((await postgres.query(`select * from ${table}`)).rowCount).toBe(1);
  }
});

test('presence, chat, the lobby and a rematch work across nodes, and Redis carries only ids', async () => {
  const { nodes, redis } = await startCluster();
  const listener = new Redis(redis.url);
  onTestFinished(() => listener.disconnect());
  const heard = [];
  await listener.on('pmessage', (_, channel, message) => heard.push(`${channel} ${message}`)).psubscribe('*');

  const table = await tableAcross(nodes, { listed: true });
  const { white, black, spectator } = table;
  const farSpectator = await connect(nodes[1].url, table.id);
  for (const client of [white, black]) {
    await expect.poll(() => client.presence).toEqual({ white: true, black: true, spectators: 2, claim: null });
  }

  await black.must('chat', { text: 'bona sort' });
  await spectator.must('chat', { text: 'the knight, surely' });
  await expect.poll(() => white.chat).toMatchObject([{ from: 'black', text: 'bona sort' }]);
  await expect.poll(() => farSpectator.chat).toMatchObject([{ from: null, text: 'the knight, surely' }]);

  white.socket.close();
  await black.until(() => !black.presence.white);
  expect((await request(nodes[0].url, '/api/lobby')).body.games).toMatchObject([{ id: table.id, online: true }]);

  const back = await connect(nodes[0].url, table.id, table.tokens.white);
  await back.must('resign');
  await Promise.all([back.must('rematch', { action: 'offer' }), black.must('rematch', { action: 'offer' })]);
  const ids = await Promise.all(
    [back, black].map(async (client) => (await client.until((view) => view.rematch.id)).rematch.id),
  );
  expect(ids[0]).toBe(ids[1]);

  expect(heard.length).toBeGreaterThan(5);
  for (const line of heard)
    expect(line).toMatch(/^rey-oculto:game:\w{16} [\da-f-]{36} (room|presence|players|spectators)$/);
});

test('the same move sent to two nodes at once is applied once, and of two different moves one is', async () => {
  const { nodes } = await startCluster();
  const here = await tableAcross(nodes, { dice: 'off' });
  const twins = {
    white: await connect(nodes[1].url, here.id, here.tokens.white),
    black: await connect(nodes[0].url, here.id, here.tokens.black),
  };
  const played = [];
  for (const [ply, file] of [...'aabbccddeeffgghh'].entries()) {
    const [side, from, to, further] = ply % 2 === 0 ? ['white', 2, 3, 4] : ['black', 7, 6, 5];
    const moves = [to, file < 'e' ? to : further].map((rank) => `${file}${from}${file}${rank}`);
    const codes = await Promise.all(
      [here[side], twins[side]].map((client, n) => client.codeFor('move', { ply, move: moves[n] })),
    );
    expect(codes.toSorted()).toEqual(file < 'e' ? ['ok', 'ok'] : ['ok', 'stale-ply']);
    played.push({ move: moves[codes.indexOf('ok')], throw: null });
  }
  for (const client of [...here.clients, twins.white, twins.black]) {
    expect((await client.until(({ ply }) => ply === 16)).version).toBe(4 + 16);
    expect(client.turns).toEqual(played);
  }
});

test('of guests racing for a seat on two nodes, one gets it', async () => {
  const { nodes } = await startCluster();
  const { id } = (await request(nodes[0].url, '/api/games', { body: {} })).body;
  const joins = Array.from({ length: 20 }, (_, n) => request(nodes[n % 2].url, `/api/games/${id}/join`, { body: {} }));
  expect((await Promise.all(joins)).map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
});

test("a flag falls once though the node that set it is dead, and that node's players count as gone", async () => {
  const { nodes, postgres } = await startCluster({ size: 3 });
  const table = await tableAcross([nodes[0], nodes[0]], { dice: 'off', clock: { initial: 15, increment: 0 } });
  const witness = await connect(nodes[1].url, table.id);
  await witness.until(() => witness.presence.white);
  await table.play('e2e4', 'e7e5');
  // White has left before, and so is owed no time.
  table.white.socket.close();
  await witness.until(() => !witness.presence.white);
  await nodes[0].kill();

  expect((await witness.until(({ result }) => result)).result).toEqual({ score: '0-1', reason: 'timeout' });
  await witness.until(() => !witness.presence.white && !witness.presence.black);
  const { spectator } = await Table.connect(nodes[2].url, table);
  expect(spectator.view).toMatchObject({ ply: 2, result: { reason: 'timeout' } });
  expect((await postgres.query(`select * from events where body like '%"ended"%'`)).rowCount).toBe(1);
});

test('a deleted room sends its sockets away on every node', async () => {
  const { nodes } = await startCluster();
  const table = await tableAcross(nodes);
  const gone = Promise.all(table.clients.map(({ socket }) => once(socket, 'disconnect')));
  const deleting = runCli(['delete', table.id], { env: nodes[0].env });
  expect(deleting.status).toBe(0);
  await gone;
  for (const { url } of nodes) expect((await request(url, `/api/games/${table.id}`)).status).toBe(404);
});

test('the computer goes on with its game on another node when the one that it played on is killed', async () => {
  const { nodes } = await startCluster();
  const { id, token } = (await request(nodes[0].url, '/api/games', { body: { bot: 1, side: 'white', dice: 'off' } }))
    .body;
  const player = await connect(nodes[0].url, id, token);
  const witness = await connect(nodes[1].url, id);
  await player.must('choose', { card: 'Ra' });
  await player.must('move', { ply: 0, move: 'a2a3' });
  await nodes[0].kill();
  expect(player.view.ply).toBe(1);

  await witness.until(({ ply }) => ply === 2);
  const back = await connect(nodes[1].url, id, token);
  await back.must('move', { ply: 2, move: back.view.moves[0] });
  expect((await witness.until(({ ply }) => ply === 4)).version).toBe(player.view.version + 3);
});
