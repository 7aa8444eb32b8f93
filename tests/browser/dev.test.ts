/** `npm run dev`, on a copy of the source that has never been built. */
import { spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { tempDir } from '../support/server.js';
import { openTable } from '../support/table.js';
import { openPage } from './support/browser.js';
import { atPly, enter, move } from './support/table.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SLOW = { timeout: 120_000 };

const COUNTER = `
import { useState } from 'preact/hooks';

export default function Counter() {
  const [count, setCount] = useState(0);
  return <button id="counter" onClick={() => setCount(count + 1)}>before {count}</button>;
}
`;

async function startDev() {
  const dir = tempDir();
  for (const path of ['client', 'server', 'shared', 'scripts', 'package.json', 'tsconfig.json']) {
    cpSync(join(ROOT, path), join(dir, path), { recursive: true });
  }
  // Package by package, so that the copy has a Vite cache of its own.
  mkdirSync(join(dir, 'node_modules'));
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((name) => !name.startsWith('.vite'))) {
    symlinkSync(join(ROOT, 'node_modules', name), join(dir, 'node_modules', name));
  }
  writeFileSync(join(dir, 'client/pages/learn/LearnPage.tsx'), COUNTER);

  // In a process group of its own, which a terminal's Ctrl-C signals as a whole.
  const npm = spawn('npm', ['run', 'dev'], { cwd: dir, env: { PATH: process.env.PATH, PORT: '0' }, detached: true });
  let [output, ended] = ['', false];
  // Its output closes only when every process that shares it has ended.
  npm.on('close', () => (ended = true));
  onTestFinished(() => void (ended || process.kill(-npm.pid, 'SIGKILL')));
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output, SLOW).toMatch(/is ready at \S+\n/);
  return {
    dir,
    url: /is ready at (\S+)\/\n/.exec(output)[1],
    output: () => output,
    ended: () => ended,
    interrupt: () => process.kill(-npm.pid, 'SIGINT'),
    edit: (file, change) => writeFileSync(join(dir, file), change(readFileSync(join(dir, file), 'utf8'))),
  };
}

test('npm run dev serves games and PDFs, shows edits, and stops on Ctrl-C', { timeout: 600_000 }, async () => {
  const { dir, url, output, ended, interrupt, edit } = await startDev();

  // Vite's own limit, since a client that trusts the server's longer one would use connections that are closing.
  expect((await request(url, '/healthz')).headers['keep-alive']).toBe('timeout=5');

  const table = await openTable(url, { dice: 'off' });
  const room = await enter(await openPage(), url, table.id, table.tokens.white);
  await move(room, 'e2e4');
  await atPly(room, 1);

  const seat = (await request(url, '/api/games', { body: { bot: 1, side: 'black', dice: 'off' } })).body;
  const player = await connect(url, seat.id, seat.token);
  await player.must('choose', { card: 'Nb' });
  await expect.poll(() => player.view.ply).toBe(1);
  // The server would log a failed thread, and make the move without it.
  expect(output()).not.toMatch(/"level":[456]0/);

  expect((await request(url, '/el-rey-oculto-es.pdf')).body).toMatch(/^%PDF-/);
  expect((await request(url, `/@fs${dir}/server/main.ts`)).status).toBe(403);

  const page = await openPage(`${url}/learn`);
  const counter = page.locator('#counter');
  await counter.click();
  edit('client/pages/learn/LearnPage.tsx', (source) => source.replace('before', 'after'));
  await expect.poll(() => counter.textContent()).toBe('after 1');

  // A server that can't start is started again by the next edit.
  edit('server/main.ts', (source) => `${source}\n}`);
  await expect.poll(output, SLOW).toContain('The server has stopped');
  edit('server/main.ts', (source) => source.slice(0, -1));
  await expect.poll(() => output().match(/is ready at/g).length, SLOW).toBe(2);
  edit('shared/protocol/index.ts', (source) => `${source}\nconsole.log('shared was edited');`);
  await expect.poll(output, SLOW).toMatch(/shared was edited[^]*is ready at/);

  const black = await connect(url, table.id, table.tokens.black);
  await black.must('move', { move: 'e7e5', ply: 1 });
  await atPly(room, 2);

  interrupt();
  await expect.poll(ended).toBe(true);
  expect(existsSync(join(dir, 'dist'))).toBe(false);
});
