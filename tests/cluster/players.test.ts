import { createPublicKey, verify } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { bothHaveMoved } from '../../shared/rules/index.js';
import { asModerator, block, codeOf, merge, playRealGame, ratingOf, report } from '../hosts/support.js';
import { followGames, leave, newDevice, newPlayer, playersTable, seatPlayers } from '../players/support.js';
import { addFacts, factIds, lessonFact } from '../progress/support.js';
import { connect, request } from '../support/client.js';
import { runCli, spawnServer } from '../support/process.js';
import { picker } from '../support/random.js';
import { tempDir } from '../support/server.js';
import { Table } from '../support/table.js';
import { privateCertificate } from './support/certificates.js';
import { startCluster } from './support/cluster.js';

const PATIENCE = { timeout: 90_000, interval: 250 };

/** A push service on loopback. `answer(device)` gives the status, or nothing to leave the request hanging. */
async function startPushService() {
  const { ca, cert, key } = privateCertificate();
  const service = { devices: new Map(), requests: [], answer: () => 201 };
  const server = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, async (request, response) => {
    const device = service.devices.get(request.url);
    const body = await buffer(request).catch(() => null);
    if (!body) return;
    const status = service.answer(device);
    service.requests.push({ device, status, headers: request.headers, payload: device?.decrypt(body) });
    if (status) response.writeHead(status, { location: '/elsewhere' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `https://localhost:${server.address().port}`;
  service.subscribe = async (player) => {
    const path = `/${service.devices.size}`;
    const device = newDevice(origin + path);
    service.devices.set(path, device);
    expect((await player.ask('/api/me/push', { body: device.subscription })).status).toBe(200);
    return device;
  };
  return Object.assign(service, { origin, env: { PUSH_ORIGINS: origin, NODE_EXTRA_CA_CERTS: ca } });
}

async function absentBlack(push) {
  const { url } = await spawnServer(push.env);
  const [ana, pere] = [await newPlayer(url, 'Ana'), await newPlayer(url, 'Pere')];
  const table = await playersTable(url, ana, pere, { days: 1, dice: 'off' });
  await leave(table, 'black');
  return { url, ana, pere, table };
}

test("a notification is encrypted to the device, signed with the server's key, and hides the game from the service", async () => {
  const push = await startPushService();
  const { url, pere, table } = await absentBlack(push);
  await push.subscribe(pere);
  await table.play('e2e4');
  await expect.poll(() => push.requests).toMatchObject([{ payload: { gameId: table.id, title: 'Your turn' } }]);

  const [{ headers }] = push.requests;
  const [, signed, claims, signature, key] = /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=(.+)$/.exec(
    headers.authorization,
  );
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  expect(
    verify(
      'sha256',
      Buffer.from(signed),
      { key: publicKey, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature, 'base64url'),
    ),
  ).toBe(true);
  expect([key, JSON.parse(Buffer.from(claims, 'base64url')).aud]).toEqual([
    (await request(url, '/api/push')).body.key,
    push.origin,
  ]);
  expect([headers.topic.length, JSON.stringify(headers).includes(table.id)]).toEqual([32, false]);
});

test('a service that hangs or fails delays no move and is tried again, a 410 ends its subscription, and no redirect is followed', async () => {
  const push = await startPushService();
  const { url, ana, pere, table } = await absentBlack(push);
  const [flaky, gone, moved] = [await push.subscribe(pere), await push.subscribe(pere), await push.subscribe(pere)];
  const answers = [null, 500, 201];
  push.answer = (device) => (device === flaky ? answers.shift() : device === gone ? 410 : 307);
  const statuses = (device) => push.requests.filter((sent) => sent.device === device).map(({ status }) => status);
  await table.play('e2e4');
  await expect.poll(() => statuses(flaky)).toEqual([null]);

  const other = await playersTable(url, ana, await newPlayer(url), { days: 1, dice: 'off' });
  await other.play('e2e4', 'e7e5');
  expect(statuses(flaky)).toEqual([null]);
  await expect.poll(() => statuses(flaky), PATIENCE).toEqual([null, 500, 201]);
  expect([statuses(gone), statuses(moved)[0], statuses(undefined)]).toEqual([[410], 307, []]);
});

test('an endpoint elsewhere is refused when it is offered, and gets no request', async () => {
  const [allowed, other] = [await startPushService(), await startPushService()];
  const { pere, table } = await absentBlack(allowed);
  expect((await pere.ask('/api/me/push', { body: newDevice(`${other.origin}/0`).subscription })).status).toBe(400);
  await allowed.subscribe(pere);
  await table.play('e2e4');
  await expect.poll(() => allowed.requests).toHaveLength(1);
  expect(other.requests).toEqual([]);
});

test('with nodes killed at seeded moments, each rated game counts once and each turn is notified', async () => {
  const push = await startPushService();
  const { nodes, postgres } = await startCluster({ env: push.env });
  const { url } = nodes[0];
  const star = await newPlayer(url, 'Star');
  const games = [];
  for (let n = 0; n < 16; n++) {
    const rival = await newPlayer(url);
    await push.subscribe(rival);
    games.push({
      rival,
      ending: await seatPlayers(star, rival, { rated: true }),
      slow: await seatPlayers(star, rival, { days: 1, dice: 'off' }),
    });
  }

  /** Sends a command from a seat to any node, until it is acknowledged. */
  async function insist({ id, tokens }, side, ...command) {
    for (let tries = 0; tries < 600; tries++) {
      const sent = connect(nodes[tries % 2].url, id, tokens[side]).then((client) =>
        client.codeFor(...command).finally(() => client.socket.close()),
      );
      // A socket whose node dies before it is greeted waits for ever.
      if ((await Promise.race([sent.catch(() => 'cut'), sleep(3000)])) === 'ok') return;
      await sleep(100);
    }
    throw new Error(`${command[0]} was never acknowledged`);
  }
  for (const side of ['black', 'white']) {
    await Promise.all(
      games.flatMap(({ ending, slow }) => [ending, slow]).map((game) => insist(game, side, 'choose', { card: 'Nb' })),
    );
  }

  // A game is rated only once both sides have moved.
  for (const { ending } of games) {
    const table = await Table.connect(url, ending);
    while (!bothHaveMoved(table.spectator.turns)) await table.play(table.view.moves[0]);
    table.clients.forEach(({ socket }) => socket.close());
  }

  const pick = picker(13);
  for (let round = 0; round < 4; round++) {
    const work = games
      .slice(round * 4, round * 4 + 4)
      .flatMap(({ ending, slow }) => [
        insist(ending, 'black', 'resign'),
        insist(slow, 'white', 'move', { ply: 0, move: 'e2e4' }),
      ]);
    await sleep(pick([10, 40, 150, 400, 550]));
    await nodes[round % 2].kill('SIGKILL');
    nodes[round % 2] = await spawnServer(nodes[round % 2].env);
    await Promise.all(work);
  }

  const told = () =>
    new Set(push.requests.filter(({ payload }) => payload.reason === 'turn').map(({ payload }) => payload.gameId));
  await expect.poll(() => games.filter(({ slow }) => !told().has(slow.id)).length, PATIENCE).toBe(0);
  await expect.poll(async () => (await postgres.query(`select from outbox where type = 'rate'`)).rowCount).toBe(0);
  const ratings = await Promise.all(
    [star, ...games.map(({ rival }) => rival)].map(async ({ ask }) => (await ask('/api/me')).body.rating),
  );
  expect(ratings.map(({ games }) => games)).toEqual([16, ...games.map(() => 1)]);
  const { scores, ratings: graph } = (await star.ask('/api/me/stats')).body;
  expect([scores.length, graph.length, graph.at(-1).value]).toEqual([16, 16, ratings[0].value]);
  expect(graph.every(({ value }, index) => value > (graph[index - 1]?.value ?? 1500))).toBe(true);
}, 240_000);

test('on PostgreSQL a new key closes sockets on other nodes, and players are backed up and forgotten', async () => {
  const { nodes, postgres } = await startCluster();
  const [ana, pere] = [await newPlayer(nodes[0].url, 'Ana'), await newPlayer(nodes[0].url, 'Pere')];
  const table = await playersTable(nodes[1].url, ana, pere, { days: 1, listed: true });
  const closed = once(table.white.socket, 'disconnect');
  ana.key = (await ana.ask('/api/me/key', { body: {} })).body.key;
  await closed;

  const [file, env] = [`${tempDir()}/backup`, { DATA_DIR: tempDir() }];
  runCli(['backup', file], { env: { DATABASE_URL: postgres.url } });
  runCli(['restore', file], { env });
  const restored = await request((await spawnServer(env)).url, '/api/me/games?after=9_0_z', {
    headers: { 'player-key': ana.key },
  });
  expect(restored.body.games).toEqual(await ana.games());

  expect((await ana.ask('/api/me', { method: 'DELETE' })).status).toBe(200);
  await table.black.until(({ result, players }) => result && players.white.name === null);
  expect((await postgres.query(`select from events where body like '%Ana%'`)).rowCount).toBe(0);
});

test("a player's list follows a game on another node, with Redis gone too, and closes when the key is replaced there", async () => {
  const { nodes, redis } = await startCluster();
  const [near, far] = nodes.map(({ url }) => url);
  const [ana, pere] = [await newPlayer(far, 'Ana'), await newPlayer(far, 'Pere')];
  const feed = await followGames(near, { auth: { key: ana.key } });
  const shows = (game) => expect.poll(() => feed.lists.at(-1).games, PATIENCE).toMatchObject([game]);
  const table = await playersTable(far, ana, pere, { dice: 'off', clock: { initial: 600, increment: 0 } });
  await shows({ id: table.id, phase: 'playing', yourTurn: true });
  await redis.stop();
  await table.play('e2e4');
  await shows({ yourTurn: false });
  await ana.ask('/api/me/key', { body: {} });
  await expect.poll(() => feed.socket.connected, PATIENCE).toBe(false);
});

test('facts sent to two nodes at once, and during a merge, are each kept once and in a backup', async () => {
  const { nodes, postgres } = await startCluster();
  const [ana, pere] = [await newPlayer(nodes[0].url, 'Ana'), await newPlayer(nodes[1].url, 'Pere')];
  const via = ({ key }, { url }) => ({
    ask: (path, options) => request(url, path, { ...options, headers: { 'player-key': key } }),
  });
  const ids = Array.from({ length: 20 }, (_, at) => `f${at}`);
  const send = (player, id) => nodes.map((node) => addFacts(via(player, node), lessonFact(id)));
  await Promise.all(ids.slice(0, 10).flatMap((id) => send(ana, id)));
  const merging = ana.ask('/api/me/sign-in', { body: { key: pere.key, merge: true } });
  const answers = await Promise.all([merging, ...ids.slice(5).flatMap((id) => send(pere, id))]);
  expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  const kept = await factIds(pere);
  expect(kept.toSorted()).toEqual(ids.toSorted());

  const [file, env] = [`${tempDir()}/backup`, { DATA_DIR: tempDir() }];
  runCli(['backup', file], { env: { DATABASE_URL: postgres.url } });
  runCli(['restore', file], { env });
  expect(await factIds(via(pere, await spawnServer(env)))).toEqual(kept);
});

test('a ban, a block and a voiding on one node hold on the other, and are in a backup', async () => {
  const { nodes, postgres } = await startCluster();
  const [near, far] = nodes.map(({ url }) => url);
  const [ana, pere] = [await newPlayer(far, 'Ana'), await newPlayer(far, 'Pere')];
  const moderator = asModerator(await newPlayer(near, 'Mar'));
  const onPostgres = { env: { DATABASE_URL: postgres.url } };
  runCli(['moderator', 'add', moderator.id], onPostgres);

  await playRealGame(far, pere, ana, { rated: true });
  const trusted = { players: [{ id: pere.id, trust: 1, rating: { games: 1 } }] };
  await expect.poll(() => moderator.host('players?name=ER'), PATIENCE).toMatchObject(trusted);
  const table = await playersTable(far, ana, pere, { listed: true });
  const feed = await followGames(far, { auth: { key: pere.key } });
  await table.black.must('chat', { text: 'toad' });
  await report(ana, pere, { gameId: table.id });
  for (const deed of ['ban', 'void']) await moderator.host(`players/${pere.id}/${deed}`, {});
  expect(await codeOf(table.black.send('chat', { text: 'toad' }))).toBe('banned');
  await block(ana, pere);
  expect(await codeOf(table.white.send('chat', { text: 'bye' }))).toBe('blocked');
  await moderator.host(`players/${pere.id}/rename`, { name: 'Tame' });
  await table.spectator.until(({ players }) => players.black.name === 'Tame');
  await expect.poll(() => feed.lists, PATIENCE).toContainEqual(['changed', undefined]);
  await expect.poll(async () => (await request(far, '/api/lobby')).body.games, PATIENCE).toEqual([]);
  expect(await ratingOf(ana)).toMatchObject({ value: expect.closeTo(1500), games: 0 });
  expect((await request(near, '/api/leaders')).body).toEqual({ players: [] });
  await moderator.host('notice', { text: 'Hello' });
  await merge(pere, await newPlayer(near));

  const [file, env] = [`${tempDir()}/backup`, { DATA_DIR: tempDir() }];
  runCli(['backup', file], onPostgres);
  runCli(['restore', file], { env });
  const restored = await spawnServer(env);
  for (const path of ['reports', 'log']) {
    const answer = await request(restored.url, `/api/host/${path}`, { headers: { 'player-key': moderator.key } });
    expect(answer.body).toEqual(await moderator.host(path));
  }
  const { days } = await moderator.host('usage');
  expect(days.reduce((sum, { games }) => sum + games.link, 0)).toBe(1);
});
