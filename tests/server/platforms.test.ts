/** What the package promises of systems other than the one that the tests run on. */
import { readdirSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import semver from 'semver';
import { expect, test } from 'vitest';
import { driverFor } from '../../server/store/sqlite.js';
import { LANGUAGES } from '../../shared/protocol/index.js';
import { connect, request } from '../support/client.js';
import { spawnServer } from '../support/process.js';

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const { packages } = JSON.parse(read('package-lock.json'));
const manifest = JSON.parse(read('package.json'));

test('`engines` admits no Node that a dependency refuses', () => {
  const refusing = Object.entries(packages).filter(
    ([, { engines, optional }]) => !optional && engines?.node && !semver.subset(manifest.engines.node, engines.node),
  );
  expect(refusing.map(([name, { engines }]) => `${name} ${engines.node}`)).toEqual([]);
});

test.each([
  ['20.19.0', 12],
  ['22.13.0', 13],
  ['24.19.0', 13],
  ['26.0.0', 13],
])('Node %s gets better-sqlite3 %i, which runs on it', (node, major) => {
  const { version, engines } = packages[`node_modules/${driverFor(node)}`];
  expect([semver.major(version), semver.satisfies(node, engines.node)]).toEqual([major, true]);
});

test('the README and the notice in each language name the oldest browsers that the build and the linter go by', () => {
  const notices = read('client/index.html').match(/<p id="old-browser[^]*?<\/p>/g);
  expect(notices).toHaveLength(LANGUAGES.length);
  for (const text of [read('README.md'), ...notices]) {
    for (const [name, version] of manifest.browserslist.map((query) => query.split(' >= ')))
      expect(text).toMatch(new RegExp(`${name}[a-z\\s]+${version}\\b`, 'i'));
  }
});

test('the Docker image works in the folder that its user owns, and the docs run it with a restart policy', () => {
  const image = read('Dockerfile')
    .split(/^FROM /m)
    .at(-1);
  const [, folder] = [...image.matchAll(/^WORKDIR (\S+)$/gm)].at(-1);
  expect(image).toContain(`install -d -o node -g node ${folder}\n`);
  expect(image).toContain(`\nVOLUME ${folder}\n`);
  expect(read('docs/hosting.md').match(/docker run .*/g)).toEqual([
    expect.stringContaining('--restart unless-stopped'),
  ]);
});

test.each([
  ['linux', 1],
  // There the call that lowers a thread here would lower the whole process.
  ['darwin', 0],
])("on %s, the computer lowers the priority of %i of the server's threads", async (platform, lowered) => {
  const pretend = `import { isMainThread } from 'node:worker_threads';
    if (isMainThread) Object.defineProperty(process, 'platform', { value: '${platform}' });`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(pretend)}`;
  const { url, child } = await spawnServer({ NODE_OPTIONS, BOT_THREADS: '1' });
  const seat = (await request(url, '/api/games', { body: { bot: 1, side: 'black', dice: 'off' } })).body;
  const player = await connect(url, seat.id, seat.token);
  await player.must('choose', { card: 'Nb' });
  await player.until(({ ply }) => ply === 1);

  const priorities = readdirSync(`/proc/${child.pid}/task`).map((thread) => getPriority(Number(thread)));
  expect(priorities.filter((priority) => priority > getPriority())).toHaveLength(lowered);
  expect(getPriority(child.pid)).toBe(getPriority());
});
