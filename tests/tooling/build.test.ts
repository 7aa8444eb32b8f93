import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { tempDir } from '../support/server.js';

const BUILD = fileURLToPath(new URL('../../scripts/build.ts', import.meta.url));
const TSX = fileURLToPath(new URL('../../node_modules/.bin/tsx', import.meta.url));

test('the build redoes just what has changed, and leaves nothing stale behind', () => {
  const dir = tempDir();
  const write = (file, text) => writeFileSync(join(dir, file), text);
  const copy = (name) => `echo ${name} >> log && mkdir -p dist && cp -r ${name} dist && test ! -e ${name}/broken`;
  write(
    'package.json',
    JSON.stringify({
      scripts: { 'build:kernel': 'echo kernel >> log', 'build:server': copy('server'), 'build:client': copy('client') },
    }),
  );
  for (const folder of ['server', 'client', 'shared']) {
    mkdirSync(join(dir, folder));
    write(`${folder}/a`, 'one');
  }
  const built = (status = 0) => {
    write('log', '');
    expect(spawnSync(TSX, [BUILD], { cwd: dir }).status).toBe(status);
    return readFileSync(join(dir, 'log'), 'utf8').split('\n').filter(Boolean);
  };

  expect(built()).toEqual(['kernel', 'server', 'client']);
  expect(built()).toEqual([]);
  write('shared/a', 'two');
  expect(built()).toEqual(['server', 'client']);
  rmSync(join(dir, 'dist/client/a'));
  expect(built()).toEqual(['client']);
  rmSync(join(dir, 'server/a'));
  expect(built()).toEqual(['server']);
  expect(existsSync(join(dir, 'dist/server/a'))).toBe(false);
  write('server/broken', '');
  expect(built(1)).toEqual(['server']);
  expect(existsSync(join(dir, 'dist/server'))).toBe(false);
});
