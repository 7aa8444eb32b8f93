/**
 * npm run bot:latency -- [--rounds 6] [--seconds 10] [--games 50] [--computers 10]
 *
 * The time from a person's move to its acknowledgement, with and without level-3 games on the same built server. The
 * two conditions take turns, so that whatever else the machine does falls on both.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { seeded } from '../../shared/engine/random.js';
import { packageRoot } from '../../server/platform/package.js';
import { SIDES } from '../../shared/rules/index.js';
import { wholeNumbers } from '../../training/options.js';

const options = wholeNumbers({ rounds: 6, seconds: 10, games: 50, computers: 10 });
const THINK_MS = 500;
const SETTLE_MS = 1500;
const random = seeded(1);

const dataDir = mkdtempSync(join(tmpdir(), 'rey-oculto-'));
const server = spawn(process.execPath, [join(packageRoot, 'dist/server/main.js')], {
  env: { PORT: '0', HOST: '127.0.0.1', RATE_LIMITS: 'off', DATA_DIR: dataDir },
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => {
  server.kill('SIGKILL');
  rmSync(dataDir, { recursive: true, force: true });
});
const url = await new Promise((resolve, reject) => {
  server.stdout.on('data', (chunk) => {
    const ready = /is ready at (\S+)\//.exec(String(chunk));
    if (ready) resolve(ready[1]);
  });
  server.once('exit', () => reject(new Error('the server did not start: run "npm run build" first')));
});

async function post(path, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
  return response.json();
}

/** Plays random moves from a seat until the game ends. `ready` is awaited before each, and `took` hears its latency. */
async function play({ id, side, token }, ready, took) {
  const socket = io(url, { auth: { gameId: id, token }, transports: ['websocket'], forceNew: true });
  let view;
  socket.on('view', (next) => (view = next));
  await socket.emitWithAck('choose', { card: 'Pa' });
  while (!view.result) {
    if (view.phase !== 'playing' || SIDES[view.ply % 2] !== side) {
      await once(socket, 'view');
      continue;
    }
    await ready();
    const move = view.moves[Math.floor(random() * view.moves.length)];
    const sent = performance.now();
    const ack = await socket.emitWithAck('move', { ply: view.ply, move });
    if (!ack.ok) throw new Error(`a move was refused: ${ack.error.message}`);
    took(performance.now() - sent);
  }
  socket.close();
}

const conditions = ['alone', 'with the computer'].map((name) => ({ name, latencies: [], turns: 0 }));
let measured = null;
let gate = Promise.resolve();

async function people() {
  const think = () => sleep(2 * THINK_MS * random());
  for (;;) {
    const host = await post('/api/games', {});
    const guest = await post(`/api/games/${host.id}/join`, {});
    await Promise.all([host, guest].map((seat) => play(seat, think, (ms) => measured?.latencies.push(ms))));
  }
}

/** Answers at once, so that the computer is always thinking. */
async function challenger() {
  const count = () => measured && measured.turns++;
  for (;;) await play(await post('/api/games', { bot: 3 }), () => gate, count);
}

for (let game = 0; game < options.games; game++) void people();
for (let game = 0; game < options.computers; game++) void challenger();
await sleep(5 * SETTLE_MS);

for (let round = 0; round < options.rounds; round++) {
  let open;
  gate = new Promise((resolve) => (open = resolve));
  for (const condition of conditions) {
    await sleep(SETTLE_MS);
    measured = condition;
    await sleep(options.seconds * 1000);
    measured = null;
    open();
  }
}

const [alone, crowded] = conditions.map(({ name, latencies, turns }) => {
  latencies.sort((a, b) => a - b);
  const [median, p99] = [0.5, 0.99].map((share) => latencies[Math.floor(share * latencies.length)]);
  console.log(
    `${name}: ${latencies.length} moves, median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms; ${turns} computer turns`,
  );
  return p99;
});
console.log(
  `p99 ratio ${(crowded / alone).toFixed(2)}; ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`,
);
process.exit(0);
