import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { dial, openTransport } from '../support/raw.js';
import { startServer, tempDir } from '../support/server.js';
import { openTable, takeSeats } from '../support/table.js';

describe('a server that is stopping', () => {
  test('first fails /readyz and takes no new sockets, while its games go on', async () => {
    const { url, app } = await startServer();
    const table = await openTable(url);
    app.drain.leave();
    expect(await request(url, '/readyz')).toMatchObject({ status: 503, body: { error: { code: 'unavailable' } } });
    expect((await request(url, '/healthz')).status).toBe(200);
    expect(await openTransport(url)).toBe(503);
    await table.play(table.view.moves[0]);
  });

  test.each(['websocket', 'polling'])(
    'finishes what is in flight and refuses what is new, by %s',
    async (transport) => {
      const server = await startServer();
      const { url, app } = server;
      const table = await openTable(url, { dice: 'off' });
      const white = await connect(url, table.id, table.tokens.white, { transports: [transport] });
      const { events } = app.store;
      const append = events.append.bind(events);
      const held = [];
      events.append = (write) => new Promise((resolve) => held.push(() => resolve(append(write))));

      const move = white.send('move', { ply: 0, move: 'e2e4' });
      const creation = request(url, '/api/games', { body: {} });
      const reason = once(white.socket, 'disconnect');
      await expect.poll(() => held.length).toBe(2);
      const closed = server.close();
      await expect.poll(() => app.drain.phase).toBe('closing');
      expect(await table.black.codeFor('resign')).toBe('unavailable');
      expect((await request(url, '/api/lobby')).body.error.code).toBe('unavailable');
      for (const release of held) release();

      expect(await move).toEqual({ ok: true });
      const created = await creation;
      // Any reason but the server's goodbye makes Socket.IO's client reconnect.
      expect((await reason)[0]).toMatch(/^transport/);
      await closed;
      expect(table.black.view.ply).toBe(1);
      const again = await startServer({ env: { ...server.env, PORT: '0' } });
      expect((await request(again.url, `/api/games/${table.id}`)).body).toMatchObject({ ply: 1, phase: 'playing' });
      expect((await request(again.url, `/api/games/${created.body.id}`)).status).toBe(200);
    },
  );
});

test('on SIGTERM it exits with 0 whoever hangs on, and clients resume by themselves', async () => {
  const server = await spawnServer();
  const { id, tokens } = await takeSeats(server.url, { dice: 'off' });
  const options = { reconnection: true, reconnectionDelay: 50, reconnectionDelayMax: 200 };
  const white = await connect(server.url, id, tokens.white, options);
  const black = await connect(server.url, id, tokens.black, { ...options, transports: ['polling'] });
  await Promise.all([white.must('choose', { card: 'Nb' }), black.must('choose', { card: 'Pe' })]);
  await white.must('move', { ply: 0, move: 'e2e4' });
  (await openTransport(server.url)).pause();
  dial(server.url).write('POST /api/games HTTP/1.1\r\nhost: x\r\n');
  await request(server.url, '/healthz');

  const exit = server.kill('SIGTERM');
  server.child.kill('SIGTERM');
  expect(await exit).toBe(0);
  expect(server.output()).not.toContain('without waiting');

  const reply = black.must('move', { ply: 1, move: 'e7e5' });
  await spawnServer(server.env);
  await reply;
  await white.until(({ ply }) => ply === 2);
  expect(white.turns.map(({ move }) => move)).toEqual(['e2e4', 'e7e5']);
});

// Debian's sh passes no signal on to a child.
test('SIGTERM to npm start stops the server in good order', async () => {
  const env = { PATH: process.env.PATH, HOME: tempDir(), DATA_DIR: tempDir(), PORT: '0' };
  const npm = spawn('npm', ['start', '--no-update-notifier'], {
    cwd: new URL('../..', import.meta.url),
    env,
    detached: true,
  });
  // Its output closes when the server has ended, which may be after npm has.
  let ended = false;
  npm.on('close', () => (ended = true));
  onTestFinished(() => void (ended || process.kill(-npm.pid, 'SIGKILL')));
  let output = '';
  npm.stdout.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 100_000 }).toContain('is ready at');
  npm.kill('SIGTERM');
  await expect.poll(() => ended).toBe(true);
  expect(output).toContain('"msg":"stopping"');
});
