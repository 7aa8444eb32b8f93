/** What a host gets from npm. */
import { execFile, spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { picker } from '../support/random.js';
import { tempDir } from '../support/server.js';
import { openTable } from '../support/table.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A user's shell, without what the npm that runs these tests has added to it. */
const env = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !/^(npm_(package|lifecycle|command|config_(local_prefix|allow_scripts))|NODE_ENV$)/.test(name))
    .map(([name, value]) => [name, name === 'PATH' ? value.replace(/[^:]*node_modules\/\.bin:/g, '') : value]),
);
// Where better-sqlite3 has to be compiled, optimizing it would take minutes for each install.
env.CFLAGS = env.CXXFLAGS = '-O0';

const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

/** The source as a fresh clone would have it, with the changes that are not committed yet. */
async function checkout() {
  const dir = tempDir();
  const files = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(dir, file));
  }
  return dir;
}

const SOURCES = {
  async 'npm pack'(source) {
    symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
    await run(source, 'npm', 'pack');
    const tarball = readdirSync(source).find((name) => name.endsWith('.tgz'));
    return join(source, tarball);
  },
  async 'a git URL'(source) {
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
    await run(source, 'git', 'init');
    await run(source, 'git', 'add', '.');
    await run(source, 'git', ...author, 'commit', '--quiet', '--message', 'All');
    return `git+file://${source}`;
  },
};

async function serveWithNpx(cwd) {
  // In a group of its own, so that nothing outlives a test that fails.
  const npx = spawn('npx', ['--no', 'rey-oculto'], { cwd, env: { ...env, PORT: '0' }, detached: true });
  // Its output closes when the service has ended, which may be after npx has.
  let ended = false;
  npx.on('close', () => (ended = true));
  onTestFinished(() => void (ended || process.kill(-npx.pid, 'SIGKILL')));
  let output = '';
  for (const stream of [npx.stdout, npx.stderr]) stream.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 120_000 }).toMatch(/is ready at \S+\n/);
  return { url: /is ready at (\S+)\/\n/.exec(output)[1], npx, ended: () => ended, output: () => output };
}

const CONSUMER = `
import { analyse } from 'rey-oculto/engine';
import { Game, type Card } from 'rey-oculto/rules';

const white: Card = 'Nb';
// @ts-expect-error This is no card, which tsc can know only if the types arrived.
export const wrong: Card = 'Zz';
console.log(Game.start({ dice: 'off', cards: { white, black: 'Pe' } }).moves(null).includes('e2e4'));
console.log(analyse({ cards: { white, black: null }, depth: 0 }).turn satisfies 'white' | 'black');
`;

test.each(Object.keys(SOURCES))(
  'installed from %s, it serves a game and its rules and engine have types',
  async (from) => {
    const home = tempDir();
    await run(home, 'npm', 'install', '--no-audit', '--prefix', home, await SOURCES[from](await checkout()));

    const { url, npx, ended, output } = await serveWithNpx(home);
    const table = await openTable(url);
    const page = await request(url, `/g/${table.id}`);
    const files = [...page.body.matchAll(/(?:src|href)="\.(\/[^"]+)"/g)].map(([, path]) => path);
    expect(files).toContainEqual(expect.stringMatching(/^\/assets\/.*\.js$/));
    for (const path of [...files, '/el-rey-oculto-en.pdf'])
      expect([path, (await request(url, path)).status]).toEqual([path, 200]);
    const pick = picker(1);
    for (let moves = 0; moves < 10 && !table.view.result; moves++) await table.play(pick(table.view.moves));
    if (!table.view.result) await table.act(table.mover, 'resign');
    expect((await request(url, `/api/games/${table.id}/pgn`)).body).toContain(table.view.proof.seed);

    // The computer thinks in a worker, whose file must have come along.
    const seat = (await request(url, '/api/games', { body: { bot: 1, side: 'black', dice: 'off' } })).body;
    const player = await connect(url, seat.id, seat.token);
    await player.must('choose', { card: 'Nb' });
    await expect.poll(() => player.view.ply).toBe(1);
    expect(output()).not.toMatch(/"level":[456]0/);

    npx.kill('SIGTERM');
    await expect.poll(ended).toBe(true);
    expect(output()).toContain('"msg":"stopping"');
    expect(readdirSync(join(home, 'data'))).not.toEqual([]);

    expect(existsSync(join(home, 'node_modules/rey-oculto/examples/player.js'))).toBe(true);
    writeFileSync(join(home, 'consumer.mts'), CONSUMER);
    await run(home, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'consumer.mts');
    expect(await run(home, process.execPath, 'consumer.mjs')).toBe('true\nwhite\n');
  },
);
