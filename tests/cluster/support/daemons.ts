/** Throwaway PostgreSQL and Redis servers on free loopback ports. `onEnd` is given the way to stop each. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A program that can be stopped and started again. It has started once it has printed `ready`. */
export async function daemon(program, args, ready, { stopSignal, onEnd, ...options }) {
  let child;
  let stop = async () => {};
  async function start() {
    child = spawn(program, args, { ...options, env: { PATH: process.env.PATH, LC_ALL: 'C' } });
    const closed = once(child, 'close');
    stop = async () => {
      child.kill(stopSignal);
      await closed;
    };
    let output = '';
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => (output += chunk).includes(ready) && resolve());
      }
      closed.then(
        () => reject(new Error(`${program} ended at once:\n${output}`)),
        (error) => reject(new Error(`${program} is needed for the cluster tests: ${error.message}`)),
      );
    });
  }
  onEnd(() => stop());
  await start();
  return { start, stop: () => stop(), pid: () => child.pid };
}

/** Debian keeps the server's programs off the PATH. */
function postgresProgram(name) {
  const versions = '/usr/lib/postgresql';
  const newest = existsSync(versions) && readdirSync(versions).sort((a, b) => b - a)[0];
  return newest ? join(versions, newest, 'bin', name) : name;
}

/** `stop` is a crash: no checkpoint, and every connection cut. */
export async function launchPostgres(dir, onEnd) {
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (user.uid) chownSync(dir, user.uid, user.gid);
  const data = join(dir, 'postgres');
  const setUp = ['-D', data, '-U', 'rey', '--auth=trust', '--no-sync', '--encoding=UTF8', '--locale=C'];
  execFileSync(postgresProgram('initdb'), setUp, { ...user, cwd: dir, stdio: 'pipe' });

  const port = await freePort();
  const args = ['-D', data, '-h', '127.0.0.1', '-p', port, '-k', dir].map(String);
  const options = { ...user, cwd: dir, onEnd, stopSignal: 'SIGQUIT' };
  const server = await daemon(postgresProgram('postgres'), args, 'ready to accept connections', options);
  const url = `postgres://rey@127.0.0.1:${port}/postgres`;
  async function query(text) {
    const client = await new pg.Client(url).connect();
    return client.query(text).finally(() => client.end());
  }
  return { ...server, url, port, query };
}

export async function launchRedis(dir, onEnd) {
  const port = await freePort();
  const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  const server = await daemon('redis-server', args, 'Ready to accept', { cwd: dir, onEnd, stopSignal: 'SIGKILL' });
  return { ...server, url: `redis://127.0.0.1:${port}`, port };
}
