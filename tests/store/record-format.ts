/**
 * Writes `stored/format-N.sqlite` and `.json` for the current format: run `npx tsx tests/store/record-format.ts` once, after
 * adding a migration. It opens the previous format's store, adds a game, and records what each viewer is sent.
 */
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { buildApp } from '../../server/app.js';
import { readConfig } from '../../server/platform/settings/config.js';
import { backUp } from '../../server/store/backup.js';
import { locationOf } from '../../server/store/database.js';
import { STORE_FORMAT } from '../../server/store/migrations.js';
import { bothHaveMoved } from '../../shared/rules/index.js';
import { request } from '../support/http.js';

const stored = (format, extension) => fileURLToPath(new URL(`stored/format-${format}.${extension}`, import.meta.url));
const previous = JSON.parse(readFileSync(stored(STORE_FORMAT - 1, 'json'), 'utf8'));
const now = previous.now + 1000;

const config = readConfig({ DATA_DIR: mkdtempSync(join(tmpdir(), 'rey-oculto-')), LOG_LEVEL: 'silent' });
copyFileSync(stored(STORE_FORMAT - 1, 'sqlite'), locationOf(config).file);
const app = await buildApp(config, { clocks: { steady: () => now, system: () => now } });
const url = await app.http.listen({ port: 0, host: '127.0.0.1' });

async function visit(gameId, token, ...commands) {
  const socket = io(url, { auth: { gameId, token }, transports: ['websocket'], forceNew: true });
  const [[view], [{ messages }]] = await Promise.all([once(socket, 'view'), once(socket, 'chat')]);
  for (const command of commands) {
    const answer = await socket.emitWithAck(...command);
    if (!answer.ok) throw new Error(answer.error.message);
  }
  socket.close();
  return { token, view, chat: messages };
}

const body = { side: 'white', dice: 'off', listed: true, name: 'Łukasz' };
const { id, token } = (await request(url, '/api/games', { body })).body;
const guest = (await request(url, `/api/games/${id}/join`, { body: {} })).body;
await visit(id, guest.token, ['choose', { card: 'Pe' }]);
await visit(id, token, ['choose', { card: 'Nb' }], ['move', { ply: 0, move: 'e2e4' }], ['chat', { text: 'Cześć' }]);
await visit(id, undefined, ['chat', { text: 'Hola', name: 'Núria' }]);
const added = {
  about: `listed, and begun in format ${STORE_FORMAT}`,
  id,
  viewers: { white: { token }, black: guest, spectator: {} },
};

// Two players with a rated game behind them and a slow one in play.
const as = (key, path, body) => request(url, path, { body, headers: { 'player-key': key } }).then(({ body }) => body);
const keys = [];
for (const name of ['Ana', 'Pere']) keys.push((await request(url, '/api/players', { body: { name } })).body.key);
const ofPlayers = [];
for (const terms of [{ rated: true }, { days: 3 }]) {
  const white = await as(keys[0], '/api/games', { side: 'white', ...terms });
  const black = await as(keys[1], `/api/games/${white.id}/join`, {});
  await visit(white.id, white.token, ['choose', { card: 'Nb' }]);
  await visit(white.id, black.token, ['choose', { card: 'Pe' }]);
  for (let view; terms.rated && !(view = await as(keys[0], `/api/games/${white.id}`)).result;) {
    const command = bothHaveMoved(view.log.turns) ? ['resign', {}] : ['move', { ply: view.ply, move: view.moves[0] }];
    await visit(white.id, [white, black][view.ply % 2].token, command);
  }
  ofPlayers.push({
    about: `of players, with ${JSON.stringify(terms)}`,
    id: white.id,
    viewers: { white, black, spectator: {} },
  });
}

// A league with one result, a bye and a game that waits for its cards.
const league = await as(keys[0], '/api/tournaments', { name: 'Lliga d’hivern', system: 'swiss', days: 3, chat: false });
const leaguePath = `/api/tournaments/${league.id}`;
const entrants = [];
for (const name of ['Zoé', 'Jörg', 'Núria', 'Ida', 'Uwe']) {
  entrants.push((await request(url, '/api/players', { body: { name } })).body.key);
  await as(entrants.at(-1), `${leaguePath}/join`, {});
}
await as(keys[0], `${leaguePath}/rounds`, { round: 1 });
await as(keys[0], `${leaguePath}/results`, { round: 1, board: 1, score: '0-1' });
for (const { gameId } of (await as(keys[0], leaguePath)).rounds[0]) {
  if (gameId) ofPlayers.push({ about: 'of a league', id: gameId, viewers: { spectator: {} } });
}

const facts = [
  { type: 'attempt', puzzle: 'abcdef', solved: true, rating: 640, themes: ['odds'] },
  { type: 'lesson', lesson: 'pawn' },
  { type: 'game', card: 'Nb', score: 0.5, level: 1.25 },
];
await as(keys[0], '/api/me/progress', { facts: facts.map((fact) => ({ id: fact.type, at: now, ...fact })) });

await app.sweeper.sweep();
const answers = [];
for (const key of [...new Set(previous.answers?.map(({ key }) => key)), ...keys]) {
  for (const path of ['/api/me', '/api/me/games', '/api/me/stats', '/api/me/progress', '/api/push'])
    answers.push({ key, path, body: await as(key, path) });
}
for (const path of [leaguePath, '/api/me/tournaments']) {
  answers.push({ key: entrants[0], path, body: await as(entrants[0], path) });
}

const games = [added, ...ofPlayers, ...previous.games];
for (const game of games) {
  for (const [name, viewer] of Object.entries(game.viewers)) game.viewers[name] = await visit(game.id, viewer.token);
}
// In the lobby's order, which the test compares.
const waits = ({ viewers }) => Number(viewers.spectator.view.phase === 'waiting');
games.sort((a, b) => waits(b) - waits(a));
await app.http.close();
await backUp(locationOf(config), stored(STORE_FORMAT, 'sqlite'));
writeFileSync(
  stored(STORE_FORMAT, 'json'),
  `{"now":${now},"answers":${JSON.stringify(answers)},"games":[\n${games.map((game) => JSON.stringify(game)).join(',\n')}\n]}\n`,
);
rmSync(config.dataDir, { recursive: true });
