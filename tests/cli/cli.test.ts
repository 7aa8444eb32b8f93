import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { runCli, spawnServer } from '../support/process.js';
import { tempDir } from '../support/server.js';
import perfts from '../vectors/perft.json';
import positions from '../vectors/positions.json';

const [start, second] = positions;

test('--help names every command, and --version the version', async () => {
  expect(await command(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/serve[^]*moves[^]*perft/),
  });
  expect(runCli(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('a wrong command line exits 2 and says what is wrong', async () => {
  expect(runCli(['dance'])).toMatchObject({ status: 2, stderr: expect.stringContaining('unknown command "dance"') });
  expect(await command(['perft', 'deep'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('DEPTH must be'),
  });
});

describe('moves', () => {
  test('takes a FEN quoted or not', async () => {
    expect((await command(['moves', second.fen])).stdout).toBe(`${second.moves}\n`);
    expect((await command(['moves', ...second.fen.split(' ')])).stdout).toBe(`${second.moves}\n`);
  });

  test.each(['utf8', 'utf16le'])('answers each line of a Windows file in %s', (encoding) => {
    const input = Buffer.from(`\ufeff${positions.map(({ fen }) => `${fen}\r\n`).join('')}\r\n`, encoding);
    const stdout = positions.map(({ moves }) => `${moves}\n`).join('');
    expect(runCli(['moves'], { input })).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('a bad FEN is refused with its line and cause, and the other lines keep their places', async () => {
    expect(await command(['moves'], { input: `${start.fen}\n8/8 w - - 0 1\n${second.fen}` })).toEqual({
      status: 1,
      stdout: `${start.moves}\n\n${second.moves}\n`,
      stderr: 'rey-oculto: line 2: bad FEN: the board needs 8 ranks, but has 2\n',
    });
  });
});

test('perft counts from the start or from a FEN, and refuses a bad one', async () => {
  expect((await command(['perft', '0'])).stdout).toBe('1\n');
  expect((await command(['perft', '3'])).stdout).toBe(`${perfts[0].nodes[2]}\n`);
  expect((await command(['perft', '2', perfts[1].fen])).stdout).toBe(`${perfts[1].nodes[1]}\n`);
  expect(await command(['perft', '2', 'chess'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('bad FEN'),
  });
});

describe('serve', () => {
  test('says where it is and how to let others in, and stops cleanly', async () => {
    const server = await spawnServer({ DATA_DIR: join(tempDir(), 'not', 'there', 'yet') });
    expect(server.output()).toContain('HOST=0.0.0.0');
    for (const path of ['/', '/healthz', '/readyz']) expect((await request(server.url, path)).status).toBe(200);
    expect(await server.kill('SIGINT')).toBe(0);
  });

  test('names every wrong setting', () => {
    const env = { PORT: '80a', HOST: 'http://x', LOG_LEVEL: 'loud', PUBLIC_URL: 'example.org' };
    const { status, stderr } = runCli([], { env });
    expect(status).toBe(1);
    expect(stderr.match(/(?<=^rey-oculto: )\w+(?= must)/gm).sort()).toEqual(Object.keys(env).sort());
  });

  test('names a port in use, and a data folder that it can not use', async () => {
    const { env } = await spawnServer();
    expect(runCli([], { env: { ...env, DATA_DIR: tempDir() } })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`PORT ${env.PORT} is in use`),
    });
    const DATA_DIR = tempDir();
    writeFileSync(join(DATA_DIR, 'rey-oculto.sqlite'), 'a letter, not a database'.repeat(20));
    expect(runCli([], { env: { PORT: '0', DATA_DIR } })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/DATA_DIR: .*not a database/),
    });
  });
});
