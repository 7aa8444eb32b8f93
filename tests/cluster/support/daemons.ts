/** Throwaway PostgreSQL, PgBouncer and Redis servers on free loopback ports. `onEnd` is given the way to stop each. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';

/** Below the ports that the system gives to outgoing connections, one of which could take a port while its server is down. */
let nextPort = 20_000 + (process.pid % 100) * 100;

export async function freePort() {
  for (;;) {
    const port = nextPort++;
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
      await once(server.close(), 'close');
      return port;
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
}

/** A program that can be stopped and started again. It has started once it has printed `ready`. */
export async function daemon(program, args, ready, { stopSignal, onEnd, env, ...options }) {
  let child;
  let output;
  let stop = async () => {};
  async function start() {
    child = spawn(program, args, { ...options, env: { PATH: process.env.PATH, LC_ALL: 'C', ...env } });
    const closed = once(child, 'close');
    stop = async () => {
      child.kill(stopSignal);
      await closed;
    };
    output = '';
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
  return { start, stop: () => stop(), pid: () => child.pid, output: () => output };
}

/** Debian keeps the server's programs off the PATH. */
function postgresProgram(name) {
  const versions = '/usr/lib/postgresql';
  const newest = existsSync(versions) && readdirSync(versions).sort((a, b) => b - a)[0];
  return newest ? join(versions, newest, 'bin', name) : name;
}

/** Debian keeps these off an ordinary user's PATH. */
export const systemProgram = (name) => (existsSync(`/usr/sbin/${name}`) ? `/usr/sbin/${name}` : name);

/** PostgreSQL and PgBouncer refuse to run as root. Returns the user that they run as, who now owns `path`. */
export function giveToPostgres(path) {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (user.uid) chownSync(path, user.uid, user.gid);
  return user;
}

/** `stop` is a crash: no checkpoint, and every connection cut. */
export async function launchPostgres(dir, onEnd) {
  const user = giveToPostgres(dir);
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

/** In transaction mode, with `sessions` on the server for all its clients, and otherwise its defaults. */
export async function launchPgBouncer(dir, onEnd, postgres, sessions) {
  const port = await freePort();
  const settings = `[databases]
postgres = host=127.0.0.1 port=${postgres.port} user=rey
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = ${sessions}
`;
  writeFileSync(join(dir, 'pgbouncer.ini'), settings);
  giveToPostgres(join(dir, 'pgbouncer.ini'));
  const options = { ...giveToPostgres(dir), cwd: dir, onEnd, stopSignal: 'SIGKILL' };
  const server = await daemon(systemProgram('pgbouncer'), ['pgbouncer.ini'], 'process up', options);
  return { ...server, url: `postgres://rey@127.0.0.1:${port}/postgres`, port };
}

export async function launchRedis(dir, onEnd) {
  const port = await freePort();
  const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  const server = await daemon('redis-server', args, 'Ready to accept', { cwd: dir, onEnd, stopSignal: 'SIGKILL' });
  return { ...server, url: `redis://127.0.0.1:${port}`, port };
}
