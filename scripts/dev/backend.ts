import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const HOST = '127.0.0.1';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** The real server, run from its source as a child process, on a private port that it keeps across restarts. */
export class Backend {
  static async create(): Promise<Backend> {
    return new Backend(await freePort());
  }

  readonly url: string;
  /** Settles when the latest start has succeeded or failed. */
  started: Promise<void> = Promise.resolve();
  private child: ChildProcess | undefined;
  private restartQueued = false;
  private closed = false;

  private constructor(private readonly port: number) {
    this.url = `http://${HOST}:${port}`;
  }

  /** `siteUrl` is the address to announce. Calls that come before the new process is spawned share one restart. */
  restart(siteUrl: string): void {
    if (this.restartQueued) return;
    this.restartQueued = true;
    this.started = this.stop().then(() => {
      this.restartQueued = false;
      return this.closed ? undefined : this.start(siteUrl);
    });
  }

  close(): Promise<void> {
    this.closed = true;
    return this.stop();
  }

  private async stop(): Promise<void> {
    const { child } = this;
    if (!child) return;
    // SIGTERM would first give a load balancer a second's notice.
    child.kill('SIGINT');
    await once(child, 'exit');
  }

  private start(siteUrl: string): Promise<void> {
    const env = {
      LOG_LEVEL: 'warn',
      ...process.env,
      HOST,
      PORT: String(this.port),
      PUBLIC_URL: '',
      REY_OCULTO_DEV_CLIENT: resolve('client'),
      REY_OCULTO_DEV_PAINTER: resolve('scripts/dev/picture-worker.js'),
      REY_OCULTO_DEV_PAIRER: resolve('scripts/dev/pairing-worker.js'),
      REY_OCULTO_DEV_WORKER: resolve('scripts/dev/bot-worker.js'),
    };
    const args = ['--import', 'tsx', 'server/main.ts', 'serve'];
    const child = (this.child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] }));
    return new Promise((settle) => {
      createInterface(child.stdout).on('line', (line) => {
        // Who can open the site depends on Vite's address, not on the private one.
        if (line.startsWith('Only this machine')) return;
        console.log(line.replace(`${this.url}/`, siteUrl));
        if (line.includes(this.url)) settle();
      });
      child.once('exit', () => {
        this.child = undefined;
        if (!this.closed && !this.restartQueued)
          console.error('The server has stopped. Save a file to start it again.');
        settle();
      });
    });
  }
}
