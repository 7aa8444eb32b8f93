import { describe, expect, test } from 'vitest';
import { DESERTED_MS } from '../../server/live/lobby.js';
import { REREAD_MS } from '../../server/live/online-players.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { inSqlite, storeFile } from '../store/support.js';
import { request } from '../support/client.js';
import { followGames, newPlayer, playersTable, twoPlayers } from './support.js';

const firstPage = async (player) => (await player.ask('/api/me/games')).body;

describe('the namespace /me', () => {
  test('sends the first page on connecting and after each change, and nothing in between', async () => {
    const { url, ana, pere, wait } = await twoPlayers();
    const feed = await followGames(url, { auth: { key: ana.key } });
    expect(feed.lists).toEqual([{ games: [], next: null }]);
    const sent = async () => {
      await wait(1);
      await feed.drain();
      expect(feed.lists.at(-1)).toEqual(await firstPage(ana));
      return feed.lists.at(-1).games[0];
    };

    const table = await playersTable(url, ana, pere, { rated: true, clock: { initial: 60, increment: 1 } });
    expect(await sent()).toMatchObject({ id: table.id, name: 'Ana', yourTurn: true, offer: null });
    await table.play('e2e3');
    expect(await sent()).toMatchObject({ yourTurn: false, clock: { initial: 60, increment: 1 } });
    await table.play('e7e6');
    await table.act(table.black, 'draw', { action: 'offer' });
    expect((await sent()).offer).toEqual({ type: 'draw', by: 'black' });
    await table.act(table.black, 'resign');
    expect(await sent()).toMatchObject({ phase: 'over', offer: null, ratingChange: expect.closeTo(162, 0) });

    const count = feed.lists.length;
    await wait(2 * DAY_MS);
    await sent();
    expect(feed.lists).toHaveLength(count);
    await table.act(table.black, 'rematch', { action: 'offer' });
    expect((await sent()).offer).toEqual({ type: 'rematch', by: 'black' });
  });

  test('tells nobody of a move but its two players', async () => {
    const { url, ana, pere, wait } = await twoPlayers();
    const table = await playersTable(url, ana, pere);
    const everyone = [ana, pere, await newPlayer(url, 'Núria')];
    const feeds = await Promise.all(everyone.map(({ key }) => followGames(url, { auth: { key } })));
    await table.play('e2e3');
    await wait(1);
    for (const feed of feeds) await feed.drain();
    expect(feeds.map(({ lists }) => lists.length)).toEqual([2, 2, 1]);
  });

  test('notices within a minute what another program did to an old game', async () => {
    const { server, url, ana, pere, wait } = await twoPlayers();
    await (await playersTable(url, ana, pere)).white.must('abort');
    await wait(2 * DAY_MS);
    const feed = await followGames(url, { auth: { key: ana.key } });
    inSqlite(storeFile(server.env), (db) => db.exec('delete from seats'));
    await wait(REREAD_MS);
    await feed.drain();
    expect(feed.lists.map(({ games }) => games.length)).toEqual([1, 0]);
  });

  test("takes the cookie from the site's own pages, and refuses anyone without a key", async () => {
    const { url } = await twoPlayers();
    const made = await fetch(`${url}/api/players`, {
      method: 'POST',
      headers: { origin: url, 'content-type': 'application/json' },
      body: '{}',
    });
    const [cookie] = made.headers.get('set-cookie').split(';');
    expect((await followGames(url, { extraHeaders: { cookie, origin: url } })).lists).toHaveLength(1);
    for (const [options, code] of [
      [{}, 'bad-key'],
      [{ auth: { key: 'wrong' }, extraHeaders: { cookie, origin: url } }, 'bad-key'],
      [{ extraHeaders: { cookie, origin: url, 'sec-fetch-site': 'same-site' } }, 'bad-key'],
      [{ auth: { key: 7 } }, 'bad-request'],
    ]) {
      await expect(followGames(url, options)).rejects.toMatchObject({ data: { code } });
    }
  });

  test.for([
    ['the key is replaced', ({ ana }) => ana.ask('/api/me/key', { body: {} })],
    ['the player is forgotten', ({ ana }) => ana.ask('/api/me', { method: 'DELETE' })],
    ['the player is merged', ({ ana, pere }) => ana.ask('/api/me/sign-in', { body: { key: pere.key, merge: true } })],
  ])('closes when %s, and only for that player', async ([, change]) => {
    const scene = await twoPlayers();
    const [own, other] = await Promise.all(
      [scene.ana, scene.pere].map(({ key }) => followGames(scene.url, { auth: { key } })),
    );
    expect((await change(scene)).status).toBe(200);
    await expect.poll(() => own.socket.connected).toBe(false);
    expect(await other.drain()).toEqual({ ok: true });
  });
});

test('a row has its date and terms without its room, also when it was stored without them', async () => {
  const { server, url, ana, pere, time, wait } = await twoPlayers();
  const at = time.now();
  const table = await playersTable(url, ana, pere, { days: 3, dice: 'off' });
  await table.act(table.white, 'draw', { action: 'offer' });
  table.clients.forEach(({ socket }) => socket.close());
  const roomsAfterListing = async () => {
    await expect.poll(() => wait(60_000).then(() => server.app.rooms.size)).toBe(0);
    expect(await pere.games()).toMatchObject([
      { at, name: 'Pere', days: 3, dice: 'off', clock: null, tournament: null, offer: { type: 'draw', by: 'white' } },
    ]);
    return server.app.rooms.size;
  };
  expect(await roomsAfterListing()).toBe(0);
  inSqlite(storeFile(server.env), (db) => db.exec('update seats set details = null'));
  expect([await roomsAfterListing(), await roomsAfterListing()]).toEqual([1, 0]);
});

test('a listed slow game stays in the lobby though its host has left without choosing a card', async () => {
  const { url, ana, wait } = await twoPlayers();
  const { id } = (await ana.ask('/api/games', { body: { listed: true, days: 2 } })).body;
  await wait(2 * DESERTED_MS);
  expect((await request(url, '/api/lobby')).body.games).toMatchObject([{ id, online: false }]);
  await (await newPlayer(url)).ask(`/api/games/${id}/join`, { body: {} });
  expect(await ana.games()).toMatchObject([{ phase: 'choosing', yourTurn: true }]);
});
