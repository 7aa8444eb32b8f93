import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_BLOCKS } from '../../server/store/blocks.js';
import { MAX_REPORTS } from '../../server/store/reports.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { followGames, newPlayer, playersTable, ratedTable, seatPlayers, textOfFolder } from '../players/support.js';
import { addFacts } from '../progress/support.js';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { startServer, tempDir } from '../support/server.js';
import { block, challenge, codeOf, merge, playRealGame, publicServer, ratingOf, report } from './support.js';

const undoLatest = async (moderator) => moderator.host(`log/${(await moderator.host('log')).entries[0].id}/undo`, {});

test('every host route refuses a guest, a player, and a moderator who is one no longer', async () => {
  const { server, url, ana, pere, moderator } = await publicServer();
  const routes = server.app.outlets.routes.filter((route) => /^(?!HEAD).*\/api\/host/.test(route));
  expect(routes.length).toBeGreaterThanOrEqual(12);
  await command(['moderator', 'remove', moderator.id], server);
  for (const [method, pattern] of routes.map((route) => route.split(' '))) {
    for (const key of ['', ana.key, moderator.key]) {
      const body = method === 'GET' ? undefined : { name: 'X', text: 'X' };
      const answer = await request(url, pattern.replace(':id', pere.id), {
        method,
        body,
        headers: { 'player-key': key },
      });
      expect([answer.status, answer.body.error?.code], pattern).toEqual([403, 'not-moderator']);
    }
  }
});

test('a report keeps the name and the chat as they were, outlives "Forget me", and is erased when it is closed', async () => {
  const { server, url, ana, pere, moderator, wait } = await publicServer();
  const table = await playersTable(url, ana, pere, { listed: true });
  await table.white.must('chat', { text: 'good luck' });
  await table.black.must('chat', { text: 'you <b>toad</b> https://toads.example' });
  await table.white.must('chat', { text: 'later' });
  const answers = [await report(ana, pere, { gameId: table.id }), await report(ana, pere, { gameId: table.id })];
  expect(answers[1].body).toEqual(answers[0].body);
  await pere.ask('/api/me', { method: 'DELETE' });
  await wait(1);
  const chat = [
    { name: 'Ana', text: 'good luck', reported: false },
    { name: 'Pere', text: 'you <b>toad</b> https://toads.example', reported: true },
  ];
  expect((await moderator.host('reports')).reports).toMatchObject([{ name: 'Pere', chat, player: { gone: true } }]);
  await moderator.host(`reports/${answers[0].body.id}/close`, {});
  expect(await moderator.host('reports')).toEqual({ reports: [], total: 0 });
  await server.close();
  expect(textOfFolder(server.env.DATA_DIR)).not.toContain('toads.example');
});

test("a report by someone without a seat has none of the players' chat, and a moderator sees no card", async () => {
  const { url, ana, pere, moderator } = await publicServer();
  const table = await playersTable(url, ana, pere, { listed: true });
  await table.black.must('chat', { text: 'between us' });
  await report(moderator, pere, { gameId: table.id });
  expect((await moderator.host('reports')).reports).toMatchObject([{ name: 'Pere', chat: [] }]);
  expect((await moderator.ask(`/api/games/${table.id}`)).body.cards).toEqual({ white: null, black: null });
  expect(await codeOf(report(ana, moderator, { gameId: table.id }))).toBe('bad-request');
});

test('reports and blocks have limits', async () => {
  const { url, ana } = await publicServer();
  const others = await Promise.all(Array.from({ length: MAX_BLOCKS + 1 }, () => newPlayer(url)));
  const refusals = async (count, deed) => {
    const codes = await Promise.all(others.slice(0, count).map((other) => codeOf(deed(ana, other))));
    return codes.filter(Boolean);
  };
  expect(await refusals(MAX_REPORTS + 1, report)).toEqual(['too-many-reports']);
  expect(await refusals(MAX_BLOCKS + 1, block)).toEqual(['too-many-blocks']);
});

test('a ban holds on an open socket, after a new code and a merge, and leaves play by link, the data and "Forget me"', async () => {
  const { url, ana, pere, moderator, wait } = await publicServer();
  const table = await playersTable(url, ana, pere);
  const feed = await followGames(url, { auth: { key: pere.key } });
  await moderator.host(`players/${pere.id}/ban`, {});
  expect((await table.black.send('chat', { text: 'hello' })).error).toEqual({
    code: 'banned',
    message: expect.stringContaining('host@example.org'),
  });
  await wait(1);
  await expect.poll(() => feed.lists).toContainEqual(['changed', undefined]);

  pere.key = (await pere.ask('/api/me/key', { body: {} })).body.key;
  const heir = await newPlayer(url, 'Pedro');
  expect((await merge(pere, heir)).body.banned).toBe(true);
  const join = heir.ask(`/api/games/${(await challenge(ana)).body.id}/join`, { body: {} });
  expect(await Promise.all([challenge(heir), join, report(heir, ana)].map(codeOf))).toEqual(Array(3).fill('banned'));
  await seatPlayers(heir, ana);
  expect((await heir.ask('/api/me/games.pgn')).status).toBe(200);
  expect((await heir.ask('/api/me', { method: 'DELETE' })).status).toBe(200);
});

test('voiding gives the victims their points back, also once the games are deleted and the cheat forgotten, and can be undone', async () => {
  const { url, ana, pere, moderator, wait } = await publicServer();
  const cheat = await newPlayer(url, 'Cheat');
  const win = async (winner, loser) => {
    const table = await ratedTable(url, winner, loser);
    await table.act(table.black, 'resign');
    await wait(1000);
    return table;
  };
  await win(ana, pere);
  const before = await ratingOf(ana);
  const { id } = await win(cheat, ana);
  const robbed = await ratingOf(ana);
  await moderator.host(`games/${id}/delete`, {});
  expect((await request(url, `/api/games/${id}`)).status).toBe(404);
  await cheat.ask('/api/me', { method: 'DELETE' });
  await wait(1000);
  expect(await moderator.host(`players/${cheat.id}/void`, {})).toEqual({ changed: true });
  expect(await moderator.host(`players/${cheat.id}/void`, {})).toEqual({ changed: false });
  expect(await ratingOf(ana)).toMatchObject({ value: expect.closeTo(before.value), games: 1 });
  const { entries } = await moderator.host('log');
  await moderator.host(`log/${entries.find(({ action }) => action === 'void').id}/undo`, {});
  expect(await ratingOf(ana)).toMatchObject({ value: expect.closeTo(robbed.value), games: 2 });
  expect(robbed.value).toBeLessThan(before.value - 50);
});

test('a rename reaches open and finished games, and the log undoes it and a notice', async () => {
  const { url, ana, pere, moderator, wait } = await publicServer();
  const [over, open] = [await playRealGame(url, ana, pere), await playersTable(url, ana, pere)];
  const names = async () =>
    [(await request(url, `/api/games/${over.id}`)).body, open.view].map(({ players }) => players.black.name);
  await moderator.host(`players/${pere.id}/rename`, { name: 'Tame' });
  await expect.poll(names).toEqual(['Tame', 'Tame']);
  await undoLatest(moderator);
  await expect.poll(names).toEqual(['Pere', 'Pere']);

  await wait(1000);
  const notice = async () => (await request(url, '/api/site')).body.notice;
  await moderator.host('notice', { text: 'Back at <6>' });
  expect(await notice()).toBe('Back at <6>');
  await undoLatest(moderator);
  expect(await notice()).toBeNull();
});

test('usage counts each player once a day, and each game and try once', async () => {
  const { url, ana, pere, moderator, time, wait } = await publicServer();
  await wait(DAY_MS);
  await playRealGame(url, ana, pere, { listed: true });
  const attempt = {
    id: 'a',
    at: time.now(),
    type: 'attempt',
    puzzle: 'abcdef',
    solved: true,
    rating: 600,
    themes: ['odds'],
  };
  for (let count = 0; count < 2; count++) await addFacts(ana, attempt);
  await wait(1000);
  await moderator.host('log');
  await wait(1000);
  expect((await moderator.host('usage')).days.slice(-2)).toMatchObject([
    { day: '2030-01-01', newPlayers: 3, returningPlayers: 0, puzzles: 0 },
    { day: '2030-01-02', newPlayers: 0, returningPlayers: 3, games: { lobby: 1, link: 0 }, puzzles: 1 },
  ]);
});

test('the commands do what the page does, and a backup keeps it all', async () => {
  const server = await startServer();
  const [ana, pere] = [await newPlayer(server.url, 'Ana'), await newPlayer(server.url, 'Pere')];
  const run = async (...args) => {
    const { status, stdout, stderr } = await command(args, server);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  await block(ana, pere);
  await report(ana, pere, { reason: 'name' });
  for (const args of [
    ['moderator', 'add', ana.id],
    ['ban', pere.id],
    ['rename', pere.id, 'Tame'],
    ['notice', 'Hello'],
  ])
    await run(...args);
  expect(await run('players', 'tam')).toMatch(new RegExp(`^${pere.id} +"Tame".*banned\n$`));
  expect(await run('reports')).toMatch(/name +as "Pere"[^]*1 open/);
  expect(await command(['ban', 'nobody'], server)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such player'),
  });

  const [file, env] = [`${tempDir()}/backup`, { DATA_DIR: tempDir() }];
  await run('backup', file);
  await command(['restore', file], { env });
  const restored = await startServer({ env });
  for (const path of [
    '/api/site',
    '/api/me/blocks',
    ...['reports', 'players', 'log', 'usage'].map((name) => `/api/host/${name}`),
  ]) {
    const read = async ({ url }) => (await request(url, path, { headers: { 'player-key': ana.key } })).body;
    const original = await read(server);
    expect(original.error).toBeUndefined();
    expect(await read(restored), path).toEqual(original);
  }
});

test('forget-idle forgets only those who have not been here for that long', async () => {
  const { server, ana, pere, wait } = await publicServer();
  await wait(10 * DAY_MS);
  await ana.ask('/api/me');
  await wait(1000);
  vi.setSystemTime(Date.UTC(2030, 0, 12));
  onTestFinished(() => void vi.useRealTimers());
  expect((await command(['forget-idle', '--dry-run', '5'], server)).stdout).toContain('would forget 1 player ');
  expect((await command(['forget-idle', '5'], server)).stdout).toContain('Forgot 1 player ');
  expect([(await ana.ask('/api/me')).status, (await pere.ask('/api/me')).status]).toEqual([200, 401]);
});
