/** "Forget me" and merges, where they meet other requests or are cut short. */
import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { openSqlite } from '../../server/store/sqlite.js';
import { storeFile } from '../store/support.js';
import { request } from '../support/client.js';
import { manualTime, startServer, tempDir } from '../support/server.js';
import { takeSeats } from '../support/table.js';
import { newPlayer, playersTable, textOfFolder, twoPlayers } from './support.js';

const merge = (player, heir) => player.ask('/api/me/sign-in', { body: { key: heir.key, merge: true } });
const forget = (player) => player.ask('/api/me', { method: 'DELETE' });

/** Holds the next call of a method back. Resolves, once the call has come, with the function that lets it go on. */
function holdNext(object, method) {
  const original = object[method].bind(object);
  return new Promise((held) => {
    vi.spyOn(object, method).mockImplementationOnce(async (...args) => {
      await new Promise(held);
      return original(...args);
    });
  });
}

async function cutShortMerge() {
  const players = await twoPlayers();
  const { server, ana, pere } = players;
  for (let count = 0; count < 3; count++) await ana.ask('/api/games', { body: { name: 'Zoraida' } });
  vi.spyOn(server.app.store.seats, 'page').mockRejectedValueOnce(new Error('killed'));
  expect((await merge(ana, pere)).status).toBe(500);
  return players;
}

test('a merge that was cut short is finished by the next merge of its heir', async () => {
  const { url, pere } = await cutShortMerge();
  const ida = await newPlayer(url, 'Ida');
  await merge(pere, ida);
  expect(await ida.games()).toHaveLength(3);
});

test('a merge that was cut short leaves no name once its heir is forgotten', async () => {
  const { server, pere } = await cutShortMerge();
  await forget(pere);
  expect(textOfFolder(server.env.DATA_DIR)).not.toContain('Zoraida');
});

test('two players who merge into each other at once end as one, with all the games', async () => {
  const { ana, pere } = await twoPlayers();
  for (const player of [ana, pere]) await player.ask('/api/games', { body: {} });
  const answers = await Promise.all([merge(ana, pere), merge(pere, ana)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
  expect(await (answers[0].status === 200 ? pere : ana).games()).toHaveLength(2);
});

test.each([
  ['a join', 'events', 'append', ({ zoe, open }) => zoe.ask(`/api/games/${open}/join`, { body: {} })],
  ['a new game', 'events', 'append', ({ zoe }) => zoe.ask('/api/games', { body: {} })],
  ['a new name', 'players', 'rename', ({ zoe }) => zoe.ask('/api/me', { body: { name: 'Zoraida II' } })],
  ['an entry', 'tournaments', 'replace', ({ zoe, cup }) => zoe.ask(`/api/tournaments/${cup}/join`, { body: {} })],
  ["a player's chat", 'chat', 'add', ({ table }) => table.white.socket.emit('chat', { text: 'Zoraida' }, () => null)],
  ["a spectator's chat", 'chat', 'add', ({ watcher }) => watcher.send('chat', { text: 'hi', name: 'Zoraida' })],
])('%s that is under way during "Forget me" leaves no name', async (_, table, method, act) => {
  const { server, url, pere, wait } = await twoPlayers();
  const zoe = await newPlayer(url, 'Zoraida');
  const scene = {
    zoe,
    open: (await pere.ask('/api/games', { body: {} })).body.id,
    cup: (await pere.ask('/api/tournaments', { body: { name: 'Cup', system: 'swiss' } })).body.id,
    table: await playersTable(url, zoe, pere),
    watcher: await zoe.connect((await takeSeats(url)).id),
  };
  const held = holdNext(server.app.store[table], method);
  const acted = act(scene);
  const goOn = await held;
  await forget(zoe);
  goOn();
  await acted;
  await expect.poll(() => wait(1).then(() => textOfFolder(server.env.DATA_DIR))).not.toContain('Zoraida');
});

test('a merge and a rating that format 5 left unfinished are finished after the upgrade', async () => {
  const stored = (extension) => new URL(`../store/stored/format-5.${extension}`, import.meta.url);
  const { now, answers, games } = JSON.parse(readFileSync(stored('json'), 'utf8'));
  const [opponent, merged, winner] = answers.filter(({ path }) => path === '/api/me');
  const won = games.find(({ viewers }) => {
    const { rated, players } = viewers.spectator.view;
    return rated && players.white.id === winner.body.id;
  });
  const env = { DATA_DIR: tempDir() };
  copyFileSync(stored('sqlite'), storeFile(env));
  const db = openSqlite(storeFile(env));
  const addJob = db.prepare('insert into outbox values (?, ?, ?, 1, ?)');
  addJob.run('a', 'release', now, JSON.stringify({ type: 'release', playerId: merged.body.id, heir: winner.body.id }));
  addJob.run('b', 'rate', now, JSON.stringify({ type: 'rate', gameId: won.id }));
  db.close();

  const { url, app } = await startServer({ env, time: manualTime(now) });
  await app.sweeper.sweep();
  const read = async ({ key }, path) => (await request(url, path, { headers: { 'player-key': key } })).body;
  expect((await read(winner, '/api/me')).rating.games).toBe(2);
  expect((await read(winner, '/api/me/games')).games).toHaveLength(4);
  expect((await read(opponent, '/api/me/games')).games.map(({ opponent }) => opponent.id)).toEqual([
    winner.body.id,
    winner.body.id,
  ]);
});
