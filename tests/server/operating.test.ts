import { expect, test } from 'vitest';
import { z } from 'zod';
import { newModerator } from '../hosts/support.js';
import { lessonFact } from '../progress/support.js';
import { newDevice, newPlayer, PUSH_ORIGIN } from '../players/support.js';
import { connect, request } from '../support/client.js';
import { metric, openTransport } from '../support/raw.js';
import { manualTime, startServer } from '../support/server.js';
import { openTable } from '../support/table.js';
import { openTournament } from '../tournaments/support.js';

test('the metrics count games, sockets, moves, commits, refusals and lag, and name no game', async () => {
  const server = await startServer({ time: manualTime() });
  const { url } = server;
  const table = await openTable(url, { dice: 'off' });
  (await openTransport(url)).send('40/lobby,');
  await table.play('e2e4', 'e7e5');
  await table.spectator.send('resign');
  await request(url, '/nowhere');
  await request(url, '/%zz');
  await expect(connect(url, table.id, 'wrong')).rejects.toThrow();

  const expected = {
    games: 1,
    games_created_total: 1,
    'sockets{role="player"}': 2,
    'sockets{role="spectator"}': 1,
    'sockets{role="lobby"}': 1,
    transports: 4,
    move_seconds_count: 2,
    commit_seconds_count: table.view.version,
    'refusals_total{code="not-a-player"}': 1,
    'refusals_total{code="not-found"}': 1,
    'refusals_total{code="bad-request"}': 1,
    'refusals_total{code="bad-token"}': 1,
    'refusals_total{code="internal"}': 0,
  };
  for (const [series, value] of Object.entries(expected)) {
    await expect.poll(() => metric(url, series), { message: series }).toBe(value);
  }
  for (const series of ['move_seconds_sum', 'commit_seconds_sum']) expect(await metric(url, series)).toBeGreaterThan(0);

  const lagBefore = await metric(url, 'event_loop_lag_seconds_sum');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  await expect.poll(() => metric(url, 'event_loop_lag_seconds_sum')).toBeGreaterThan(lagBefore + 0.25);

  const { headers, body } = await request(url, '/metrics');
  expect(headers['content-type']).toContain('version=0.0.4');
  expect(body).not.toMatch(new RegExp(`${table.id}|127\\.0\\.0\\.1`));

  await table.act(table.white, 'resign');
  for (const { socket } of table.clients) socket.close();
  await expect.poll(() => metric(url, 'transports')).toBe(1);
  await server.elapse(41_000);
  expect([await metric(url, 'games'), await metric(url, 'sockets{role="player"}')]).toEqual([0, 0]);
});

test('the OpenAPI document has every route, and real answers fit it', async () => {
  const server = await startServer({ env: { PUSH_ORIGINS: PUSH_ORIGIN } });
  const { url, app } = server;
  const document = (await request(url, '/api/openapi.json')).body;
  const table = await openTable(url, { listed: true, clock: { initial: 60, increment: 1 } });
  await table.play(table.view.moves[0]);
  const open = (await request(url, '/api/games', { body: { listed: true } })).body;
  await table.act(table.white, 'resign');
  for (const player of [table.white, table.black]) await table.act(player, 'rematch', { action: 'offer' });
  const club = await openTournament(url, { classroom: true, startsAt: Date.now() + 3_600_000 });
  await club.play(1);
  const code = (await club.read()).code.text;
  const ruling = {
    name: 'Cup',
    system: 'swiss',
    round: 1,
    board: 1,
    score: '0-1',
    player: club.players[0].id,
    paused: false,
    code,
  };

  const parserOf = (schema) => {
    const text = JSON.stringify({ ...schema, $defs: document.components.schemas });
    return z.fromJSONSchema(JSON.parse(text.replaceAll('#/components/schemas/', '#/$defs/')));
  };
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { responses }]) => ({ path, method: method.toUpperCase(), responses })),
  );
  const [moderator, rogue] = [await newModerator(server), await newPlayer(url, 'Rogue')];
  const complaint = { player: rogue.id, reason: 'name' };
  await moderator.host('notice', { text: 'Hello' });
  const subjects = {
    reports: (await moderator.ask('/api/reports', { body: complaint })).body,
    players: rogue,
    games: (await request(url, '/api/games', { body: {} })).body,
    log: (await moderator.host('log')).entries[0],
  };
  for (const { path, method, responses } of routes) {
    const ofClub = path.includes('/tournaments');
    const ofHost = /^\/api\/host\/(\w+)/.exec(path)?.[1];
    const asker = await newPlayer(url);
    const challenge =
      path.endsWith('/decline') && (await moderator.ask('/api/games', { body: { opponent: asker.id } })).body;
    const named = path === '/api/players/{id}' ? rogue : challenge || subjects[ofHost];
    const { id } = named ?? (ofClub ? club : path.endsWith('/join') ? open : table);
    const { key } = ofHost ? moderator : ofClub ? club.organiser : asker;
    const { subscription } = newDevice(`${PUSH_ORIGIN}/a`);
    const bodies = {
      '/api/me/sign-in': { key },
      '/api/handover': (await asker.ask('/api/me/handover', { body: {} })).body,
      '/api/me/seats': open,
      '/api/me/push': subscription,
      '/api/me/progress': method === 'POST' ? { facts: [lessonFact('one')] } : undefined,
      '/api/reports': complaint,
      '/api/me/seek': { pace: 'live' },
      '/api/host/notice': { text: '' },
      '/api/host/players/{id}/rename': { name: 'Tame' },
    };
    const body = ofClub && method === 'POST' ? ruling : bodies[path];
    const options = { method, token: table.tokens.white, body, headers: { 'player-key': key } };
    const answer = await request(url, path.replace('{id}', id).replace('{player}', rogue.id), options);
    const [type] = answer.headers['content-type'].split(';');
    expect(parserOf(responses[answer.status].content[type].schema).parse(answer.body), path).toEqual(answer.body);
    if (!path.includes('{id}')) continue;
    const refusal = await request(url, path.replace('{id}', 'nothing'), { method });
    expect(parserOf(responses.default.content['application/json'].schema).parse(refusal.body)).toEqual(refusal.body);
  }

  const body = parserOf(document.paths['/api/games'].post.requestBody.content['application/json'].schema);
  expect([{}, { dice: 'kinds' }, { dice: 'loaded' }].map((sent) => body.safeParse(sent).success)).toEqual([
    true,
    true,
    false,
  ]);

  // The router prints a tree, in which each line continues the path of the one that it hangs from.
  const trail = [];
  const served = app.http
    .printRoutes({ commonPrefix: false })
    .split('\n')
    .flatMap((line) => {
      const [, indent, part, methods] = /^(.*?)[├└]── (\S+)(?: \((.*)\))?$/.exec(line) ?? [];
      if (!part) return [];
      trail.splice(indent.length / 4, Infinity, part);
      const path = trail.join('').replace(/:(\w+)/g, '{$1}');
      return (methods?.split(', ') ?? []).filter((method) => method !== 'HEAD').map((method) => `${method} ${path}`);
    });
  expect(routes.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(
    served.filter((route) => /\/api\/|z$|metrics/.test(route)).sort(),
  );
});
