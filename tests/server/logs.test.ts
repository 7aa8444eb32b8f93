import { once } from 'node:events';
import { createConnection } from 'node:net';
import { expect, test } from 'vitest';
import { CARDS } from '../../shared/rules/index.js';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { openTable } from '../support/table.js';

test('the log at trace holds no card, salt, seed, key or token, even of requests that go wrong', async () => {
  const server = await spawnServer({ LOG_LEVEL: 'trace' });
  const table = await openTable(server.url, { cards: { white: 'Qd', black: 'Ng' } });
  const token = table.tokens.white;
  const key = 'a-guests-retry-key';
  for (let turn = 0; turn < 6; turn++) await table.play(table.view.moves[0]);

  await table.white.send('choose', { card: 'Pa', salt: 'f'.repeat(63) });
  await table.white.send('Qd', { token });
  await request(server.url, `/api/games/${table.id}`, { token });
  await request(server.url, `/api/games/${table.id}?token=${token}`);
  await request(server.url, `/g/${token}`);
  await request(server.url, `/nowhere/${token}`);
  await request(server.url, `/${token}%zz`);
  await request(server.url, `/api/games/${table.id}/join`, { body: { key, name: 7 } });
  await expect(connect(server.url, token, token)).rejects.toThrow();
  const raw = createConnection(new URL(server.url).port, '127.0.0.1').resume();
  raw.end(`GET / HTTP/1.1\r\nAuthorization: Bearer ${token}\r\nnot a header\r\n\r\n`);
  await once(raw, 'close');

  await table.act(table.black, 'resign');
  await request(server.url, `/api/games/${table.id}/pgn`);
  expect(await server.kill('SIGTERM')).toBe(0);

  const log = server.output().replace(/"hostname":"[^"]*"/g, '');
  const { seed, salts } = table.view.proof;
  expect(log).toContain('"command":"choose"');
  expect(log).toContain('client error');
  for (const secret of [seed, salts.white, salts.black, token, table.tokens.black, key, 'f'.repeat(63)]) {
    expect(log).not.toContain(secret);
    expect(log).not.toContain([...Buffer.from(secret)].join());
  }
  expect(log).not.toMatch(new RegExp(`\\b(${CARDS.join('|')})\\b`));
});
