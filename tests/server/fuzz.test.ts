/** Seeded bad input on every event and route, against a real process with a small heap, beside a game in play. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_HEADER_BYTES, MAX_MESSAGE_BYTES } from '../../server/api/limits/values.js';
import { commandSchemas, errorSchema, PAGE_PATHS } from '../../shared/protocol/index.js';
import { request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { picker } from '../support/random.js';
import {
  dial,
  exchange,
  from,
  metric,
  openTransport,
  parseAnswer,
  SOCKET_PATH,
  times,
  tryConnect,
} from '../support/raw.js';
import { openTable } from '../support/table.js';

const SEED = 6;
const HEAP_MB = 96;

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: SEED, numRuns });
const bytes = (count) =>
  sample(fc.uint8Array({ minLength: 1, maxLength: 200 }), count).map((array) => Buffer.from(array));

const NESTED = `${'['.repeat(1500)}${']'.repeat(1500)}`;
const HUGE = 'x'.repeat(4 * 1024 * 1024);

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(-1, 1.5, 2 ** 53, '\0', '\ud800', 'x'.repeat(400), JSON.parse('{"__proto__":{"ok":true}}')),
  fc.constant({ toString: 1, length: 1e9 }),
);

/** Anything at all, or the right fields with anything in them. */
const payloads = (fields, count) =>
  sample(fc.oneof(junk, fc.record(Object.fromEntries(fields.map((field) => [field, junk])))), count);

/** Each case comes from an address of its own, so that it meets the parsers rather than the rate limits. */
let visitors = 0;
const stranger = () => `10.0.${++visitors >> 8}.${visitors & 255}`;

function expectRefusal({ status, body }, about) {
  expect(status >= 400 && status < 500, `${status} for ${about}`).toBe(true);
  expect(errorSchema.safeParse(body).success, about).toBe(true);
  expect(body.error.message).not.toMatch(/node_modules|\.js:\d|FST_|ENOENT/);
}

async function everyEvent(url, { id, tokens }) {
  for (const [name, schema] of Object.entries({ ...commandSchemas, constructor: null, error: null })) {
    const wrong = payloads(Object.keys(schema?.shape ?? {}), 60).filter(
      (payload) => !schema?.safeParse(payload).success,
    );
    for (const token of [tokens.white, undefined]) {
      // Chat's limit would stop a socket after a few.
      for (let at = 0; at < wrong.length; at += 10) {
        const client = await tryConnect(url, stranger(), id, token);
        const codes = await Promise.all(wrong.slice(at, at + 10).map((payload) => client.codeFor(name, payload)));
        expect(new Set(codes), name).toEqual(new Set(['bad-request']));
        if (at === 0) await expect(client.send(name, { text: HUGE })).rejects.toThrow('disconnected');
        client.socket.close();
      }
    }
  }
}

async function everyHandshake(url, { id }) {
  const auths = [
    ...payloads(['gameId', 'token'], 60),
    ...sample(junk, 30).map((token) => ({ gameId: id, token: token ?? 0 })),
  ].map((auth) => JSON.stringify(auth));
  const ofTournaments = payloads(['tournamentId', 'boards'], 30).map((auth) => `/tournament,${JSON.stringify(auth)}`);
  for (const auth of [...auths, ...ofTournaments]) {
    const ws = await openTransport(url, from(stranger()));
    ws.send(`40${auth}`);
    const answer = await Promise.race([
      new Promise((resolve) => ws.once('message', resolve)),
      ws.ended.then(() => 'closed'),
    ]);
    expect(String(answer)).toMatch(/^closed$|^44.*"code":"(bad-request|bad-token|not-found)"/);
    ws.close();
  }
}

/** Below Socket.IO's events there is nobody to answer, so a packet is ignored, refused or the end of its socket. */
async function brokenPackets(url, { id, tokens }) {
  const text = sample(fc.string({ unit: fc.constantFrom(...'0123456-/,[]{}":move\x1e') }), 60);
  const packets = [
    ...text.flatMap((tail) => [tail, `42${tail}`]),
    ...bytes(20),
    `421["move",${NESTED}]`,
    `421[${NESTED}]`,
    '421[{"toString":1}]',
    '421["disconnect"]',
    '421[0]',
    '421["move"]',
    '421["move",{},{},{}]',
    `42${'9'.repeat(400)}["move",{}]`,
    '430[{}]',
    '459999999-["move"]',
    '451-1["move",{"_placeholder":true,"num":"splice"}]',
    '42/lobby,1["move",{}]',
  ];
  await times(packets.length, async (index) => {
    const ws = await (
      await openTransport(url, from(stranger()))
    ).enter({ gameId: id, token: index % 4 ? null : tokens.black });
    for (const packet of ['40/lobby,', packets[index], Buffer.from('x'), HUGE.slice(-MAX_MESSAGE_BYTES - 1)])
      ws.send(packet);
    await ws.ended;
    expect(ws.packets.join()).not.toMatch(/"ok":true|"internal"/);
  });
  await times(60, async (index) => {
    const headers = from(stranger());
    const { sid } = JSON.parse((await request(url, `${SOCKET_PATH}polling`, { headers })).body.slice(1));
    const post = (body) => exchange(url, `POST ${SOCKET_PATH}polling&sid=${sid}`, { headers, body });
    await post(packets[(index * 7) % packets.length]);
    await post(HUGE.slice(-2 * MAX_MESSAGE_BYTES));
    expect((await post('3')).status).toBe(400);
  });
}

async function everyRoute(url, { id }) {
  const { paths } = (await request(url, '/api/openapi.json')).body;
  const routes = [
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [method.toUpperCase(), path]),
    ),
    ...[...PAGE_PATHS, '/g/{id}', '/t/{id}', '/t/{id}/wall', '/puzzles/{id}', '/assets/{id}'].map((path) => [
      'GET',
      path,
    ]),
  ];
  const send = (line, { headers, ...rest } = {}) =>
    exchange(url, line, { ...rest, headers: { ...from(stranger()), ...headers } });
  const json = { 'content-type': 'application/json' };
  const ids = [
    ...bytes(12).map((some) => some.toString('hex').replace(/../g, '%$&')),
    '%',
    '%00',
    '..',
    'x'.repeat(5000),
  ];
  const fields = ['dice', 'side', 'clock', 'bot', 'name', 'listed', 'key', 'system', 'round', 'player', 'score'];
  const bodies = [
    ...sample(fc.record(Object.fromEntries(fields.map((field) => [field, junk]))), 30).map((body) =>
      JSON.stringify({ ...body, name: [body.name] }),
    ),
    ...bytes(20),
    ...[NESTED, '{"name":', '{"__proto__":{"listed":true}}', 'null', '7'],
  ];

  for (const [method, template] of routes) {
    const line = `${method} ${template.replace('{id}', id)}`;
    expectRefusal(await send(line, { headers: { pad: 'x'.repeat(MAX_HEADER_BYTES) } }), line);
    expectRefusal(await send(line, { headers: { 'content-length': '-1' } }), line);
    expectRefusal(await send(line.replace(method, 'DELETE')), line);
    expectRefusal(await send(line, { headers: { connection: 'upgrade', upgrade: 'websocket' } }), line);
    for (const value of sample(fc.string({ unit: 'grapheme-ascii' }), 5)) {
      const names = [
        'accept-language',
        'accept-encoding',
        'authorization',
        'range',
        'host',
        'origin',
        'x-forwarded-for',
      ];
      const { status } = await send(`${line}?${encodeURIComponent(value)}=%`, {
        headers: Object.fromEntries(names.map((name) => [name, value])),
      });
      expect(status, `${line} with ${value}`).toBeLessThan(500);
    }
    for (const wrongId of template.includes('{id}') ? ids : []) {
      const answer = await send(`${method} ${template.replace('{id}', () => wrongId)}`);
      // A wrong link gets the page that says so.
      if (/^\/(g|t|p|puzzles|embed)\//.test(template) && typeof answer.body === 'string')
        expect(answer.status).toBe(404);
      else expectRefusal(answer, `${template} with ${wrongId.slice(0, 50)}`);
    }
    if (method !== 'POST') continue;
    for (const body of bodies) expectRefusal(await send(line, { headers: json, body }), `${line} with ${body}`);
    expectRefusal(await send(line, { headers: { 'content-type': 'text/xml' }, body: '<game/>' }), line);
    // A host's route refuses a stranger before it looks at the body.
    const tooLarge = template.startsWith('/api/host/') ? 'not-moderator' : 'too-large';
    expect((await send(line, { headers: { ...json, 'content-length': 2 ** 40 } })).body.error.code).toBe(tooLarge);
    const endless = { ...json, 'content-length': undefined, 'transfer-encoding': 'chunked' };
    const chunk = `${(2 * MAX_MESSAGE_BYTES).toString(16)}\r\n${HUGE.slice(-2 * MAX_MESSAGE_BYTES)}\r\n`;
    expect((await send(line, { headers: endless, body: chunk })).body.error.code).toBe(tooLarge);
  }
  for (const noise of bytes(30))
    expectRefusal(parseAnswer(await dial(url).end(Buffer.concat([noise, Buffer.from(' ?\r\n\r\n')])).ended), 'noise');
}

/** Several times the heap in all, were any of it kept. */
async function bulk(url, { id }) {
  for (let round = 0; round < 4; round++) {
    await times(20, async () => {
      const ws = await (await openTransport(url, from(stranger()))).enter({ gameId: id });
      const packet = `421["move",{"move":"${HUGE.slice(100 - MAX_MESSAGE_BYTES)}"}]`;
      for (let sent = 0; sent < 500; sent++) ws.send(packet);
      ws.send(HUGE);
      await ws.ended;
    });
  }
}

test('bad input on every event and route is refused under a capped heap, while another game goes on', async () => {
  const settings = { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback', NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` };
  const server = await spawnServer(settings);
  const { url } = server;
  const target = await openTable(url, { clock: { initial: 600, increment: 0 } });
  const before = (await request(url, `/api/games/${target.id}`)).body;
  const pick = picker(SEED);
  let bystanders = await openTable(url, { dice: 'off' });

  for (const barrage of [everyEvent, everyHandshake, brokenPackets, everyRoute, bulk]) {
    let over = false;
    const play = async () => {
      do {
        if (bystanders.view.result) bystanders = await openTable(url, { dice: 'off' });
        await bystanders.play(pick(bystanders.view.moves));
        await new Promise((resolve) => setTimeout(resolve, 100));
      } while (!over);
    };
    await Promise.all([barrage(url, target).finally(() => (over = true)), play()]);
  }

  expect((await request(url, `/api/games/${target.id}`)).body).toEqual(before);
  await target.play(target.view.moves[0]);
  expect(await metric(url, 'refusals_total{code="internal"}')).toBe(0);
  expect(server.output()).not.toMatch(/"level":[56]0/);
  expect(await server.kill('SIGINT')).toBe(0);
}, 300_000);
