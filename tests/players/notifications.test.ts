import { describe, expect, test } from 'vitest';
import { SECOND_LOOK_MS } from '../../server/notifications/notifier.js';
import { readConfig } from '../../server/platform/settings/config.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { request } from '../support/client.js';
import { script, scriptedThrows, twinsOf } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import {
  fakePushService,
  followGames,
  leave,
  newDevice,
  newPlayer,
  playersTable,
  PUSH_ORIGIN,
  twoPlayers,
} from './support.js';

test('an absent player is told of the guest, the turn, short time and the end, in their language', async () => {
  const subscribe = fakePushService();
  const { url, ana, pere, wait } = await twoPlayers();
  const [toAna, toPere] = [await subscribe(ana, 'es'), await subscribe(pere)];
  const { id } = (await ana.ask('/api/games', { body: { days: 1, side: 'black', dice: 'off' } })).body;
  const host = await ana.connect(id);
  await host.must('choose', { card: 'Pe' });
  const watcher = await (await newPlayer(url)).connect(id);
  host.socket.close();
  await watcher.until((_, { presence }) => !presence.black);

  await pere.ask(`/api/games/${id}/join`, { body: {} });
  await wait(1);
  const guest = await pere.connect(id);
  await guest.must('choose', { card: 'Nb' });
  await guest.must('move', { ply: 0, move: 'e2e4' });
  await wait(1);
  await wait(0.75 * DAY_MS);
  await guest.must('resign');
  await wait(1);
  expect(toAna.map(({ title }) => title)).toEqual([
    'Tu rival ha llegado',
    'Te toca',
    'Se te acaba el tiempo',
    'Has ganado',
  ]);
  expect(toAna[1]).toEqual({
    gameId: id,
    reason: 'turn',
    title: 'Te toca',
    body: 'Tu partida contra \u2068Pere\u2069',
    language: 'es',
  });
  expect(toPere).toEqual([]);
});

test('nobody is notified at the table, unless it turns out that they had just gone', async () => {
  const subscribe = fakePushService();
  const { url, ana, pere, wait } = await twoPlayers();
  const received = await subscribe(pere);
  const table = await playersTable(url, ana, pere, { days: 1, dice: 'off' });
  await table.play('e2e4');
  for (const ms of [1, SECOND_LOOK_MS]) await wait(ms);
  await table.play('e7e5', 'd2d4');
  await wait(1);
  expect(received).toEqual([]);
  await leave(table, 'black');
  await wait(SECOND_LOOK_MS);
  expect(received).toMatchObject([{ reason: 'turn' }]);
});

test('an offerer who has gone is told of the rematch, and nobody after unsubscribing', async () => {
  const subscribe = fakePushService();
  const { url, ana, pere, wait } = await twoPlayers();
  const [received, dropped] = [await subscribe(ana), await subscribe(ana)];
  await ana.ask('/api/me/push', { method: 'DELETE', body: { endpoint: `${PUSH_ORIGIN}/1` } });
  const table = await playersTable(url, ana, pere, { days: 1 });
  await table.act(table.white, 'resign');
  await table.act(table.white, 'rematch', { action: 'offer' });
  await leave(table, 'white');
  await table.act(table.black, 'rematch', { action: 'accept' });
  for (const ms of [1, SECOND_LOOK_MS]) await wait(ms);
  expect([received, dropped]).toMatchObject([[{ gameId: table.view.rematch.id, reason: 'joined' }], []]);
});

describe('a subscription', () => {
  const offer = async (PUSH_ORIGINS, endpoints) => {
    const player = await newPlayer((await startServer({ env: { PUSH_ORIGINS } })).url);
    const statuses = [];
    for (const endpoint of endpoints)
      statuses.push((await player.ask('/api/me/push', { body: newDevice(endpoint).subscription })).status);
    return statuses;
  };

  test('is taken only for an allowed origin', async () => {
    const allowed = ['https://push.test/a', 'https://PUSH.test:443/b', 'https://eu.relay.test/a'];
    const others = [
      'http://push.test/a',
      'https://push.test:8443/a',
      'https://push.test.other.test/',
      'https://push.test@other.test/',
      'https://a:b@push.test/',
      'https://norelay.test/',
      'https://eu.relay.test:8443/',
      'push.test',
    ];
    expect(await offer('https://push.test/, https://*.relay.test', [...allowed, ...others])).toEqual([
      ...allowed.map(() => 200),
      ...others.map(() => 400),
    ]);
    expect(await offer('off', allowed)).toEqual([400, 400, 400]);
    expect(() => readConfig({ PUSH_ORIGINS: 'http://push.test' })).toThrow('PUSH_ORIGINS must be');
  });

  test('needs keys that can be encrypted to', async () => {
    const { ana } = await twoPlayers();
    const { endpoint, keys } = newDevice(`${PUSH_ORIGIN}/a`).subscription;
    for (const wrong of [{ auth: 'short' }, { p256dh: Buffer.alloc(65, 4).toString('base64url') }]) {
      expect(
        (await ana.ask('/api/me/push', { body: { endpoint, keys: { ...keys, ...wrong } } })).body.error.message,
      ).toMatch(/^keys: /);
    }
  });

  test("uses the server's key, which outlasts a restart", async () => {
    const first = await startServer();
    const { key } = (await request(first.url, '/api/push')).body;
    await first.close();
    expect([
      Buffer.from(key, 'base64url').length,
      (await request((await startServer(first)).url, '/api/push')).body.key,
    ]).toEqual([65, key]);
  });
});

test("twin slow games send the opponent the same notifications, and show the same on all of a player's routes and on /me", async () => {
  const game = script('both-kings-dead, dice pieces');
  const { moves, captured, alive } = twinsOf(game, 'white');
  const subscribe = fakePushService();

  async function observe(cards) {
    const { server, url, ana, pere, wait } = await twoPlayers({ throws: scriptedThrows(game.turns) });
    const seen = [await subscribe(pere)];
    const table = await playersTable(url, ana, pere, { days: 1, rated: true, listed: true, cards });
    await leave(table, 'black');
    const feed = await followGames(url, { auth: { key: pere.key } });
    const paths = server.app.outlets.routes
      .filter((route) => /^GET \/api\/(me|leaders)/.test(route))
      .map((route) => route.slice(4));
    for (const move of moves.filter((move) => move !== 'pass')) {
      if (table.view.ply % 2 === 1) table.black = await pere.connect(table.id);
      await table.play(move);
      await leave(table, 'black');
      await wait(1000);
      for (const path of paths) seen.push((await pere.ask(path)).body);
    }
    await feed.drain();
    expect(feed.lists.length).toBeGreaterThan(5);
    seen.push(feed.lists);
    const names = { [table.id]: 'GAME', [ana.id]: 'ANA', [pere.id]: 'PERE', [pere.key]: 'KEY', [url]: 'URL' };
    return JSON.parse(Object.entries(names).reduce((text, pair) => text.replaceAll(...pair), JSON.stringify(seen)));
  }

  const one = await observe(captured);
  expect(one[0].length).toBeGreaterThan(5);
  expect(await observe(alive)).toEqual(one);
});
