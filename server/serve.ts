import type { AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { buildApp, type App } from './app.js';
import { readConfig, type Config } from './platform/settings/config.js';
import { describe, StartupError, StoreFailure } from './platform/errors.js';
import { locationOf } from './store/database.js';
import { UsageError, type CliCommand } from './cli/command.js';
import { greeting } from './cli/greeting.js';
import { stopRequest } from './cli/stop.js';

/** How long `/readyz` fails before anything closes, so that a balancer can send newcomers elsewhere. */
const NOTICE_MS = 1000;

/** Within the 10 s after which Docker kills. */
const STOP_MS = 8000;

/** How long a start that has failed may take to end by itself. */
const ABANDON_MS = 500;

/** After a restart all players connect at once, and Node's 511 would turn most of them away. The system may cap it. */
const BACKLOG = 16_384;

export const serve: CliCommand = async (args) => {
  if (args.length > 0) throw new UsageError('serve takes no arguments; its settings come from the environment');
  const config = readConfig(process.env);
  const { http, drain } = await start(config);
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

async function start(config: Config): Promise<App> {
  // A driver may throw from an event handler, where no caller can catch it.
  const abort = (error: unknown) => {
    console.error(`rey-oculto: could not start: ${describe(error)}`);
    process.exit(1);
  };
  process.on('uncaughtException', abort);
  try {
    const app = await buildApp(config);
    try {
      await app.http.listen({ port: config.port, host: config.host, backlog: BACKLOG });
    } catch (error) {
      await app.http.close();
      throw listenError(error as NodeJS.ErrnoException, config);
    }
    process.off('uncaughtException', abort);
    return app;
  } catch (error) {
    // A half-built service may hold connections open, and a supervisor restarts only a process that has ended.
    setTimeout(() => process.exit(1), ABANDON_MS).unref();
    throw error instanceof StoreFailure ? new StartupError(`${locationOf(config).label}: ${error.message}`) : error;
  }
}

function listenError({ code, message, syscall }: NodeJS.ErrnoException, { host, port }: Config): StartupError {
  if (code === 'EADDRINUSE')
    return new StartupError(`PORT ${port} is in use on ${host}; stop that program or set another`);
  if (code === 'EACCES')
    return new StartupError(`PORT ${port} needs more rights than this user has; set another, above 1023`);
  if (syscall === 'getaddrinfo' || ['EADDRNOTAVAIL', 'EAFNOSUPPORT', 'EINVAL'].includes(code ?? ''))
    return new StartupError(`HOST ${host} is not an address of this machine (${message})`);
  return new StartupError(`could not listen on HOST ${host} and PORT ${port}: ${message}`);
}
