import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { buildApp } from '../app.js';
import { readConfig, type Config } from '../config.js';
import { StartupError } from '../startup-error.js';
import { UsageError, type CliCommand } from './command.js';
import { stopRequest } from './stop.js';

/** How long `/readyz` fails before anything closes, so that a balancer can send newcomers elsewhere. */
const NOTICE_MS = 1000;

/** Within the 10 s after which Docker kills. */
const STOP_MS = 8000;

/** After a restart all players connect at once, and Node's 511 would turn most of them away. The system may cap it. */
const BACKLOG = 16_384;

/**
 * Under a steady load V8 would mark the whole heap each time it has grown by a tenth, which delays moves every 8 s at
 * 5,000 games. V8 reads this flag anew after each collection, so it can be set after the start.
 */
const HEAP_GROWTH = '--heap-growing-percent=40';

export const serve: CliCommand = async (args) => {
  if (args.length > 0) throw new UsageError('serve takes no arguments; its settings come from the environment');
  const config = readConfig(process.env);
  setFlagsFromString(HEAP_GROWTH);
  const { http, drain } = await buildApp(config);
  try {
    const host = config.host === 'localhost' ? '127.0.0.1' : config.host;
    await http.listen({ port: config.port, host, backlog: BACKLOG });
  } catch (error) {
    await http.close();
    throw listenError(error as NodeJS.ErrnoException, config);
  }
  const stopped = stopRequest();
  console.log(greeting(http.server.address() as AddressInfo, config));

  const signal = await stopped;
  http.log.info({ signal }, 'stopping');
  setTimeout(() => {
    // All that was acknowledged is stored, so giving up on a store that hangs loses nothing.
    http.log.warn('stopped without waiting any longer');
    process.exit(0);
  }, STOP_MS).unref();
  drain.leave();
  if (signal === 'SIGTERM') await pause(NOTICE_MS);
  await http.close();
  return 0;
};

function listenError({ code, message }: NodeJS.ErrnoException, { host, port }: Config): StartupError {
  if (code === 'EADDRINUSE')
    return new StartupError(`PORT ${port} is in use on ${host}; stop that program or set another`);
  if (code === 'EACCES')
    return new StartupError(`PORT ${port} needs more rights than this user has; set one above 1023`);
  return new StartupError(`HOST ${host} is not an address of this machine (${message})`);
}

function greeting({ address, port }: AddressInfo, { publicUrl }: Config): string {
  const url = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const everywhere = address === '0.0.0.0' || address === '::';
  const lines = [`El rey oculto is ready at ${url(everywhere ? '127.0.0.1' : address)}`];
  if (publicUrl) {
    lines.push(`Players open it at ${publicUrl}`);
  } else if (everywhere) {
    const others = Object.values(networkInterfaces()).flatMap((addresses = []) => addresses);
    for (const other of others.filter(({ internal, family }) => !internal && family === 'IPv4')) {
      lines.push(`Other machines open it at ${url(other.address)}`);
    }
  } else if (address.startsWith('127.') || address === '::1') {
    lines.push('Only this machine can open it. To let others in, start it with HOST=0.0.0.0.');
  }
  return lines.join('\n');
}
