/** What a server with its default limits withstands when nobody is watching. */
import { expect, test } from 'vitest';
import { DAY_MS } from '../../shared/protocol/index.js';
import { newPlayer, playersTable, ratedTable, seatPlayers } from '../players/support.js';
import { connect, request } from '../support/client.js';
import { block, challenge, codeOf, merge, playRealGame, publicServer, ratingOf } from './support.js';

const namesIn = (games) => games.map(({ players }) => (players.white ?? players.black).name);
const players = (url, ...names) => Promise.all(names.map((name) => newPlayer(url, name)));

test('seven throwaways with 35 abusive challenges get a few nameless rows, after a known player, until they are banned', async () => {
  const { url, ana, pere, moderator, lobby, wait } = await publicServer({ RATE_LIMITS: 'on' });
  await playRealGame(url, ana, pere);
  await wait(1);
  await challenge(ana);
  const rogues = await players(url, ...Array.from({ length: 7 }, (_, at) => `fuck you ${at}`));
  for (const rogue of rogues) for (let count = 0; count < 5; count++) expect((await challenge(rogue)).status).toBe(201);
  const [first, ...rest] = namesIn(await lobby());
  expect([first, new Set(rest)]).toEqual(['Ana', new Set([null])]);
  expect(rest.length).toBeLessThanOrEqual(7);

  for (const { id } of (await moderator.host('players?name=FUCK')).players)
    await moderator.host(`players/${id}/ban`, {});
  expect(namesIn(await lobby())).toEqual(['Ana']);
});

test('two throwaways who resign to each other get three rated games, are told so, and lead nothing', async () => {
  const { url, ana, pere, leaders, wait } = await publicServer();
  const terms = [];
  for (let count = 0; count < 5; count++) {
    const table = await ratedTable(url, ana, pere);
    terms.push([table.view.rated, table.view.repeated]);
    await table.act(table.black, 'resign');
    await wait(1);
  }
  expect(terms).toEqual([...Array(3).fill([true, undefined]), ...Array(2).fill([false, true])]);
  expect([(await ratingOf(ana)).games, await leaders()]).toEqual([3, []]);
  await wait(7 * DAY_MS);
  expect((await ratedTable(url, ana, pere)).view.rated).toBe(true);
});

test('rated games that are opened side by side, or as rematches, count towards the three', async () => {
  const { url, ana, pere, wait } = await publicServer();
  const tables = [];
  for (let count = 0; count < 4; count++) tables.push(await ratedTable(url, ana, pere));
  expect(tables.map(({ view }) => view.rated)).toEqual([true, true, true, false]);
  const [table] = tables;
  await table.act(table.black, 'resign');
  await wait(1);
  for (const client of [table.white, table.black]) await table.act(client, 'rematch', { action: 'offer' });
  expect((await request(url, `/api/games/${table.view.rematch.id}`)).body).toMatchObject({
    rated: false,
    repeated: true,
  });
});

test('a leader has rated games on five days against five people with some trust, and is active and not banned', async () => {
  const { url, ana, pere, moderator, leaders, wait } = await publicServer();
  const regulars = await players(url, 'A', 'B', 'C', 'D', 'E');
  for (const regular of regulars) await playRealGame(url, regular, pere);
  for (const regular of regulars) {
    expect(await leaders()).toEqual([]);
    await wait(DAY_MS);
    await playRealGame(url, ana, regular, { rated: true });
  }
  expect(await leaders()).toEqual(['Ana']);
  await moderator.host(`players/${ana.id}/ban`, {});
  expect(await leaders()).toEqual([]);
  await moderator.host(`players/${ana.id}/unban`, {});
  await ana.ask('/api/me', { body: { name: 'Admin' } });
  expect(await leaders()).toEqual([null]);
  await wait(30 * DAY_MS);
  expect(await leaders()).toEqual([]);
});

test('"Admin" and "Modest Solans" reach no stranger, and their owner is told; a friend by link sees them', async () => {
  const { url, lobby } = await publicServer();
  const [admin, modest] = await players(url, 'Admin', 'Modest Solans');
  const namesAt = async ({ id }) =>
    Object.values((await request(url, `/api/games/${id}`)).body.players).map(({ name }) => name);
  const listed = await seatPlayers(admin, modest, { listed: true });
  const spectator = await connect(url, listed.id);
  await spectator.must('chat', { text: 'hello', name: 'Admin' });
  await spectator.drain();
  const shown = [
    await lobby(),
    await namesAt(listed),
    spectator.messages,
    (await request(url, `/g/${listed.id}`)).body,
  ];
  expect(JSON.stringify(shown)).toContain('hello');
  expect(JSON.stringify(shown.slice(0, 3))).not.toMatch(/Admin|Solans/);
  expect(shown[3]).not.toContain('Admin');
  expect(await namesAt(await seatPlayers(admin, modest))).toEqual(['Admin', 'Modest Solans']);
  expect((await admin.ask('/api/me')).body.nameHidden).toBe(true);
});

test('a block stops chat, joining and a rematch both ways, follows a merge, and can be lifted', async () => {
  const { url, ana, pere } = await publicServer();
  const table = await playersTable(url, ana, pere, { listed: true });
  for (let count = 0; count < 2; count++) expect((await block(ana, pere)).status).toBe(200);
  expect((await ana.ask('/api/me/blocks')).body).toEqual({ players: [{ id: pere.id, name: 'Pere' }] });
  expect((await pere.ask('/api/me/blocks')).body).toEqual({ players: [] });
  await table.play(table.view.moves[0]);
  await table.act(table.black, 'resign');
  for (const client of [table.white, table.black]) {
    expect(await codeOf(client.send('chat', { text: 'hello' }))).toBe('blocked');
    expect(await codeOf(client.send('rematch', { action: 'offer' }))).toBe('blocked');
  }

  const [newAna, newPere] = await players(url, 'Anna', 'Pedro');
  await merge(ana, newAna);
  await merge(pere, newPere);
  const join = async (host, guest) => guest.ask(`/api/games/${(await challenge(host)).body.id}/join`, { body: {} });
  expect([await codeOf(join(newAna, newPere)), await codeOf(join(newPere, newAna))]).toEqual(['blocked', 'blocked']);
  await block(newAna, pere, 'DELETE');
  expect(await codeOf(join(newAna, newPere))).toBeUndefined();
  expect([await codeOf(block(newAna, newAna)), await codeOf(block(newAna, { id: 'nobody' }))]).toEqual([
    'bad-request',
    'not-found',
  ]);
});

test('with LOBBY=off no game is listed, and every page says so', async () => {
  const { url, ana, lobby } = await publicServer({ LOBBY: 'off', OPERATOR: 'Escola Pia' });
  const { id } = (await challenge(ana)).body;
  expect([await lobby(), (await request(url, `/api/games/${id}`)).body.listed]).toEqual([[], false]);
  expect((await request(url, '/api/site')).body).toMatchObject({ lobby: false, operator: 'Escola Pia' });
  for (const path of ['/', '/shell.html'])
    expect((await request(url, path)).body).toContain('name="lobby" content="off"');
});
