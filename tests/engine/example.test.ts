/** `examples/player.js` as a user runs it: a process of its own, on the built package. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { request } from '../support/client.js';
import { startServer } from '../support/server.js';

const EXAMPLE = fileURLToPath(new URL('../../examples/player.js', import.meta.url));

function runExample(...args) {
  const child = spawn(process.execPath, [EXAMPLE, ...args]);
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  return { output: () => output, ended: once(child, 'close').then(([status]) => ({ status, output })) };
}

test('two of them play a game to its end, one opening the room and one joining by its link', async () => {
  const { url } = await startServer({ env: { LOG_LEVEL: 'silent' } });
  const host = runExample(url, '1.75');
  await expect.poll(host.output).toMatch(/\n/);
  const [link, id] = /http\S+\/g\/(\S+)/.exec(host.output());
  const endings = await Promise.all([host.ended, runExample(link, '1').ended]);
  const { result } = (await request(url, `/api/games/${id}`)).body;
  const ending = { status: 0, output: expect.stringContaining(`\n${result.score} ${result.reason}, luck `) };
  expect(endings).toEqual([ending, ending]);
  expect(await runExample(link).ended).toMatchObject({ status: 1 });
});

test('it says how it is used', async () => {
  expect(await runExample('nowhere').ended).toEqual({ status: 1, output: expect.stringContaining('Usage') });
});
