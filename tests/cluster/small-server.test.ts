/** The files of "One small server", with only their paths, name and ports changed. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request as httpsRequest } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseEnv } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ADDRESS_RATES } from '../../server/api/limits/values.js';
import { connect, request } from '../support/client.js';
import { runCli, spawnServer } from '../support/process.js';
import { exchange, from, times } from '../support/raw.js';
import { tempDir } from '../support/server.js';
import { openTable } from '../support/table.js';
import { daemon, freePort } from './support/daemons.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const UNITS = ['rey-oculto.service', 'rey-oculto-backup.service', 'rey-oculto-backup.timer'];

const shipped = (name) => readFileSync(join(ROOT, 'deploy', name), 'utf8');
const directive = (unit, name) => new RegExp(`^${name}=(.*)$`, 'm').exec(shipped(unit))[1];

/** What systemd would run for a unit, with `state` in place of /var/lib. */
function commandOf(unit, state, settings = {}) {
  const here = (value) => value.replace('/opt/rey-oculto/', ROOT).replace('/var/lib', state);
  for (const folder of directive(unit, 'StateDirectory').split(' '))
    mkdirSync(join(state, folder), { recursive: true });
  const env = parseEnv(shipped(directive(unit, 'EnvironmentFile').replace('/etc/', '')));
  const [program, ...args] = directive(unit, 'ExecStart').split(' ').map(here);
  return [
    program,
    args,
    { cwd: '/', env: { ...env, PATH: process.env.PATH, DATA_DIR: here(env.DATA_DIR), ...settings } },
  ];
}

function startService(state, settings) {
  const [program, args, options] = commandOf('rey-oculto.service', state, settings);
  return daemon(program, args, 'is ready at', { ...options, stopSignal: 'SIGTERM', onEnd: onTestFinished });
}

/** On loopback, with a certificate from its own CA, which only this test trusts. */
async function startCaddy(ports) {
  const dir = tempDir();
  const local = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'ocsp_stapling off',
    'default_bind 127.0.0.1',
    `http_port ${ports.http}`,
    `https_port ${ports.https}`,
  ];
  const config = shipped('Caddyfile')
    .replace(/^{$/m, `{\n${local.join('\n')}`)
    .replace('chess.example.org', 'localhost')
    .replace('127.0.0.1:3000', `127.0.0.1:${ports.service}`);
  expect(config).toContain('skip_install_trust');
  writeFileSync(join(dir, 'Caddyfile'), config);
  const options = { cwd: dir, env: { HOME: dir, XDG_DATA_HOME: dir }, stopSignal: 'SIGKILL', onEnd: onTestFinished };
  const caddy = await daemon('caddy', ['run', '--config', 'Caddyfile'], 'certificate obtained successfully', options);
  return { ...caddy, ca: readFileSync(join(dir, 'caddy/pki/authorities/local/root.crt'), 'utf8') };
}

async function startSite() {
  const ports = { http: await freePort(), https: await freePort(), service: await freePort() };
  const url = `https://localhost:${ports.https}`;
  const service = await startService(tempDir(), { PORT: String(ports.service), PUBLIC_URL: url });
  const caddy = await startCaddy(ports);
  async function ask(method, path, options = {}) {
    const sent = httpsRequest(url + path, { method, ca: caddy.ca, family: 4, ...options }).end();
    const [answer] = await once(sent, 'response');
    return { status: answer.statusCode, headers: answer.headers, body: await text(answer) };
  }
  await expect.poll(async () => (await ask('GET', '/readyz')).status).toBe(200);
  return { url, ports, service, caddy, ask };
}

test('systemd finds nothing to say about the units', () => {
  const units = UNITS.map((unit) => join(ROOT, 'deploy', unit));
  const { status, stdout, stderr } = spawnSync('systemd-analyze', ['verify', ...units], { encoding: 'utf8' });
  expect([status, stdout + stderr]).toEqual([0, '']);
});

test('the hosting page begins with the small server, and installs only files that are shipped', () => {
  const page = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');
  const [, first] = page.split(/^## /m);
  expect(first).toMatch(/^One small server\n/);
  const files = first.match(/deploy\/[\w.-]*\w/g);
  expect(files).toEqual(expect.arrayContaining([...UNITS, 'Caddyfile', 'rey-oculto.env'].map((it) => `deploy/${it}`)));
  expect(files.filter((file) => !existsSync(join(ROOT, file)))).toEqual([]);
});

test('through Caddy, a game is played over TLS by WebSocket and by polling', async () => {
  const { url, ports, caddy, ask } = await startSite();
  const redirect = await exchange(`http://localhost:${ports.http}`, 'GET /rules');
  expect(redirect.head).toMatch(/^HTTP\/1.1 308 [^]*^location: https:\/\/localhost(:\d+)?\/rules/im);

  const host = JSON.parse((await ask('POST', '/api/games')).body);
  const guest = JSON.parse((await ask('POST', `/api/games/${host.id}/join`)).body);
  const enter = ({ token }, transport) =>
    connect(url, host.id, token, { transports: [transport], ca: caddy.ca, extraHeaders: { origin: url } });
  const players = [await enter(host, 'websocket'), await enter(guest, 'polling')];
  for (const player of players) await player.must('choose', { card: 'Nb' });
  const { ply, moves } = await players[1].until(({ phase }) => phase === 'playing');
  const mover = players.find(({ view }) => view.you === (ply % 2 === 0 ? 'white' : 'black'));
  await mover.must('move', { ply, move: moves[0] });
  for (const player of players) await player.until((view) => view.ply > ply);

  const record = await ask('GET', `/api/games/${host.id}/pgn`);
  expect(record.body).toContain(`${url}/g/${host.id}`);
  expect(record.headers).toHaveProperty('strict-transport-security');
  for (const path of ['/metrics', '/%6detrics', '/metrics?x', '//metrics']) {
    expect((await ask('GET', path)).status, path).toBe(404);
  }
  expect((await request(`http://127.0.0.1:${ports.service}`, '/metrics')).status).toBe(200);
});

test("through Caddy, limits follow each client's real address", async () => {
  const { ask } = await startSite();
  const create = (localAddress) => async (index) =>
    (await ask('POST', '/api/games', { localAddress, headers: from(`10.0.${index >> 8}.${index & 255}`) })).status;
  expect(await times(ADDRESS_RATES.games.burst + 100, create('127.0.0.2'))).toContain(429);
  expect(new Set(await times(50, create('127.0.0.3')))).toEqual(new Set([201]));
});

test("Caddy logs that the service is down, and no room's link", async () => {
  const { url, service, caddy, ask } = await startSite();
  const { id } = JSON.parse((await ask('POST', '/api/games')).body);
  await service.stop();
  expect((await ask('GET', `/g/${id}`, { headers: { referer: `${url}/g/${id}` } })).status).toBe(502);
  await expect.poll(caddy.output).toContain('connection refused');
  expect(caddy.output()).not.toContain(id);
});

test('the nightly backup runs beside the service, keeps the newest 14, and removes none when it fails', async () => {
  const state = tempDir();
  const backUp = async () => (await once(spawn(...commandOf('rey-oculto-backup.service', state)), 'close'))[0];
  const folder = join(state, 'rey-oculto-backups');
  mkdirSync(folder);
  const old = Array.from({ length: 20 }, (_, day) => `rey-oculto-2020-01-${10 + day}T041500Z.sqlite`);
  const own = 'rey-oculto-before-upgrade.sqlite';
  for (const name of [...old, own]) writeFileSync(join(folder, name), '');

  // There is no store yet.
  expect(await backUp()).toBe(1);
  expect(readdirSync(folder).sort()).toEqual([...old, own]);

  const PORT = String(await freePort());
  await startService(state, { PORT });
  const table = await openTable(`http://127.0.0.1:${PORT}`, { dice: 'off' });
  await table.play('e2e4');
  expect(await backUp()).toBe(0);
  const kept = readdirSync(folder).sort();
  expect(kept).toEqual([...old.slice(-13), expect.stringMatching(/Z\.sqlite$/), own]);

  const file = join(folder, kept[13]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const env = { DATA_DIR: tempDir() };
  expect(runCli(['restore', file], { env }).status).toBe(0);
  expect((await request((await spawnServer(env)).url, `/api/games/${table.id}`)).body.ply).toBe(1);
});
