import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const cleanUps = [];

export const onEnd = (cleanUp) => void cleanUps.push(cleanUp);

/** Runs a job, and then stops and removes whatever it started. */
export async function scoped(job) {
  const outer = cleanUps.length;
  try {
    return await job();
  } finally {
    while (cleanUps.length > outer) await cleanUps.pop()();
  }
}

export function scratchDir() {
  const dir = mkdtempSync(join(tmpdir(), 'rey-oculto-bench-'));
  onEnd(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A server in a process of its own. With PROFILE_DIR set, each writes a CPU profile there. */
export async function startHost(script, env = {}) {
  const profile = process.env.PROFILE_DIR ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE_DIR}`] : [];
  const startedAt = performance.now();
  const child = fork(script, {
    env: { NODE_ENV: 'production', ...env },
    execArgv: ['--expose-gc', `--import=${new URL('probe.js', import.meta.url)}`, ...profile],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  async function stop(signal) {
    if (signal) child.kill(signal);
    else if (child.connected) child.disconnect();
    await exited;
  }
  onEnd(stop);

  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const ready = /ready at (\S+)\/\n/.exec(chunk);
      if (ready) resolve(ready[1]);
    });
    exited.then(() => reject(new Error(`${script} ended before it was ready`)), reject);
  });
  const ask = async (question) => (child.send(question), (await once(child, 'message'))[0]);
  return {
    url,
    env,
    stop,
    startUpMs: performance.now() - startedAt,
    /** Microseconds so far, user and system, of all threads. */
    cpu: () => ask('cpu'),
    /** After a full collection, but for `rssBefore`. */
    memory: () => ask('memory'),
  };
}
