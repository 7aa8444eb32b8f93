import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGameId } from '../../server/games/keys.js';
import { newRoomSecrets } from '../../server/games/secrets.js';
import { recordFileName } from '../../shared/record/file-name.js';
import { INITIAL_FEN } from '../../shared/rules/index.js';
import { cleanName } from '../../shared/common/text.js';
import { connect, request } from '../support/client.js';
import { command } from '../support/command.js';
import { spawnServer } from '../support/process.js';
import { startServer, tempDir } from '../support/server.js';
import { read, verdicts } from './support.js';

const REAL = [
  'Łukasz',
  'Nguye\u0302\u0303n',
  '山田\u3000太郎',
  '葛\u{e0100}城',
  'علی\u200cرضا',
  'שָׂרָה',
  'ශ්\u200dරී',
  'അവന്\u200d',
  'ᠮᠣᠩᠭ\u180bᠣᠯ\u180eᠠ',
  '👨\u200d👩\u200d👧',
  '👩🏽\u200d🚀',
  '🏳\ufe0f\u200d🌈',
  '1\ufe0f\u20e3',
  '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}',
];
const BLANK = [...'\u200b\u200d\u2060\u3164\u115f\uffa0\u2800\xad\ufe0f\u0301\0\u202e\u{e0041}', '\u200b \u200b'];
const UNSAFE = [...'\0\x07\x1b\x7f\x9b\u061c\u200b\u200f\u202e\u2066\ufeff\uffff\u{e0041}', '\ud83d'];

const RAW = /(?!\n)[\p{Cc}\p{Bidi_Control}\u200b]/u;

async function create(url, name, guest) {
  const { id } = (await request(url, '/api/games', { body: { side: 'white', listed: true, name } })).body;
  await request(url, `/api/games/${id}/join`, { body: { name: guest } });
  return id;
}

/** White's name as the view, a socket, the record and the page's title have it. */
async function outlets(url, id) {
  const [game, record, page] = await Promise.all(
    [`/api/games/${id}`, `/api/games/${id}/pgn`, `/g/${id}`].map((path) => request(url, path)),
  );
  return {
    view: game.body.players.white.name,
    socket: (await connect(url, id)).view.players.white.name,
    tag: /\[White "(.*)"\]/.exec(record.body)[1],
    title: /<title>(.*?) – /.exec(page.body)[1],
  };
}

const everywhere = (name) => ({ view: name, socket: name, tag: name ?? '?', title: name ?? 'White' });

test('real names stay whole, blank ones are none, and nothing hidden reaches an outlet', async () => {
  const { url } = await spawnServer();
  const cases = [
    ...REAL.map((name) => [name, name]),
    ...BLANK.map((name) => [name, null]),
    ...UNSAFE.map((hidden) => [`${hidden}A${hidden}na`, 'Ana']),
  ];
  for (const [sent, shown] of cases) {
    const id = await create(url, sent, sent);
    expect(await outlets(url, id), JSON.stringify(sent)).toEqual(everywhere(shown));
    const { players } = (await request(url, '/api/lobby')).body.games.find((game) => game.id === id);
    expect([players.white.name, players.black.name]).toEqual([shown, shown]);
    expect(read((await request(url, `/api/games/${id}/pgn`)).body).names.white).toBe(shown);
  }
});

test.each([
  ['\u202eAn\x1ba\0', 'Ana'],
  ['\u200b', null],
])('the name %j, already in the store, is cleaned too', async (name, shown) => {
  const { app, env, close } = await startServer();
  const id = newGameId();
  const seated = (side) => ({ type: 'seated', side, seat: { name, tokenHash: side, bot: null } });
  const settings = { dice: 'off', timeControl: null, listed: false };
  const created = { type: 'created', settings, secrets: newRoomSecrets() };
  await app.rooms.create({ id, events: [created, seated('white'), seated('black')] });
  await close();
  const { url } = await spawnServer({ DATA_DIR: env.DATA_DIR });
  expect(await outlets(url, id)).toEqual(everywhere(shown));
});

test('a cleaned name has no control, and stays as it is when cleaned again', () => {
  const part = fc.oneof(fc.constantFrom(...REAL, ...BLANK, ...UNSAFE, ' ', '\n'), fc.string({ unit: 'binary' }));
  const property = fc.property(fc.array(part), (parts) => {
    const cleaned = cleanName(parts.join(''));
    expect(cleaned).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
    expect(cleanName(cleaned)).toBe(cleaned);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

test('a record can be saved under its name, however long the nicknames grow when normalised', async () => {
  const { url } = await spawnServer();
  for (const name of ['\u0958'.repeat(30), '\ufb2c'.repeat(30), `a${'\u0344'.repeat(29)}`, '語'.repeat(30)]) {
    const { headers, body } = await request(url, `/api/games/${await create(url, name, name)}/pgn`);
    const fileName = decodeURIComponent(/filename(?:\*=UTF-8''|=")([^"]+)"?$/.exec(headers['content-disposition'])[1]);
    expect(Buffer.byteLength(fileName)).toBeLessThanOrEqual(255);
    writeFileSync(join(tempDir(), fileName), body);
  }
  const player = { name: '\u0958'.repeat(30), bot: null };
  expect(recordFileName({ id: 'x', date: 'd', players: { white: player, black: null } })).toBe(
    `rey-oculto_d_${'\u0915\u093c'.repeat(15)}_vs_Black_x.pgn`,
  );
});

test('a record names the computer with its level, and ends with an empty line', async () => {
  const { url } = await spawnServer();
  const { id } = (await request(url, '/api/games', { body: { side: 'white', name: 'Ana', bot: 2 } })).body;
  const { body, headers } = await request(url, `/api/games/${id}/pgn`);
  expect(body).toContain('[Black "Computer (level 2)"]');
  expect(body).toMatch(/\[BlackType "program"\]\n\[BlackLevel "2"\]\n\n\*\n\n$/);
  expect(headers['content-disposition']).toContain('_Ana_vs_Computer-level-2_');
  expect(verdicts(body)).toMatchObject([{ ok: true, levels: { white: null, black: 2 } }]);
});

test.each(['\x1b[2J', '\x9b2J', '\u202e', '\u200b'])('the commands never print %j raw', async (hidden) => {
  const fields = INITIAL_FEN.split(' ');
  const fens = fields.map((field, index) => fields.with(index, hidden + field).join(' '));
  const records = [`[White "${hidden}"] 1. e4 *`, `[Variant "x${hidden}"] 1. e4 *`, `[Dice "x${hidden}"] 1. e4 *`];
  const runs = [
    await command(['moves'], { input: fens.join('\n') }),
    await command(['perft', '1', fens[1]]),
    await command(['perft', hidden]),
    await command(['verify', `${hidden}.pgn`]),
    await command(['verify', '-'], { input: [...records, `[Round "1"] 1. e4 {[%dice ${hidden}]} *`].join('\n\n') }),
  ];
  for (const { stdout, stderr } of runs) {
    expect(stderr).toContain('rey-oculto: ');
    expect(stdout + stderr).not.toMatch(RAW);
  }
  expect(runs[0].stderr.match(/<U\+[\dA-F]{4}>/g)).toHaveLength(fields.length);
});
