import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { tempDir } from './server.js';

/** The built program; the test scripts build it first. */
export const BIN = fileURLToPath(new URL('../../dist/server/main.js', import.meta.url));

const withSettings = (env) => ({ PATH: process.env.PATH, ...env });

export function runCli(args, { input = '', env = {} } = {}) {
  const options = { input, env: withSettings(env), encoding: 'utf8', timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
  return { status, stdout, stderr };
}

/** The service as a process of its own, on a free port, killed when the test ends. */
export async function spawnServer(env = {}) {
  const settings = { PORT: '0', RATE_LIMITS: 'off', DATA_DIR: env.DATA_DIR ?? tempDir(), ...env };
  const child = spawn(process.execPath, [BIN, 'serve'], { env: withSettings(settings) });
  const exited = once(child, 'close');
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => kill());

  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', function watch() {
      const ready = /is ready at (\S+)\/\n/.exec(output);
      if (!ready) return;
      child.stdout.off('data', watch);
      resolve(ready[1]);
    });
    exited.then(() => reject(new Error(`the server ended before it was ready:\n${output}`)), reject);
  });
  return { url, child, kill, output: () => output, env: { ...settings, PORT: new URL(url).port } };
}
