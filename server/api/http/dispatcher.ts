import { STATUS_CODES, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { refuse, type Refused } from '../../../shared/common/outcome.js';
import { ERROR_STATUS, PAGE_PATHS, type ErrorCode } from '../../../shared/protocol/index.js';
import { STOPPING } from '../../platform/drain.js';
import type { Guards } from '../guards/guards.js';
import { refusalFor } from '../../platform/refusals.js';
import type { Transports } from '../sockets/transports.js';
import { NO_ROUTE, refusalHeaders } from './errors.js';
import { securityHeaders, type SetHeaders } from './headers.js';

/** A refusal whose status may differ from its code's usual one. */
export type Rejection = Refused<ErrorCode> & { readonly status?: number };

const SOCKET_PATH = '/socket.io/';

/** Never limited, so that a flood can't make a node look dead, or hide itself from the metrics. */
const PROBES = new Set(['/healthz', '/readyz', '/metrics']);

const FOREIGN = { ...refuse('bad-request', 'Origin: the pages of other sites may not connect'), status: 403 };

const HINTS = {
  origin: "refused a socket from another origin; if that is this site's own address, set PUBLIC_URL to it",
  proxy: 'got X-Forwarded-For but TRUST_PROXY is unset; behind a proxy, all clients now share the limits of one',
};

/** Every request comes through here, for Fastify or for Socket.IO, so both have the same prefix, headers and limits. */
export class Dispatcher {
  private readonly setHeaders: SetHeaders;
  private readonly hinted = new Set<string>();

  constructor(
    private readonly guards: Guards,
    private readonly transports: Transports,
  ) {
    this.setHeaders = securityHeaders(guards.site.https);
  }

  async request(request: IncomingMessage, response: ServerResponse, routes: RequestListener): Promise<void> {
    this.setHeaders(request, response);
    if (this.guards.drain.phase !== 'serving') response.setHeader('connection', 'close');
    if (this.lacksSlash(request.url)) {
      response.writeHead(308, { location: this.guards.site.basePath }).end();
      return;
    }
    const rejection = await this.admit(
      request,
      () => this.transports.poll(request, response),
      () => this.route(request, response, routes),
    );
    if (!rejection || response.headersSent) return;
    const { status, headers, body } = this.answerTo(rejection);
    response.writeHead(status, headers).end(body);
  }

  async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    // Node takes its own listener off an upgraded socket, and an error that nobody hears ends the process.
    socket.on('error', ignore);
    const rejection = await this.admit(
      request,
      () => this.transports.upgrade(request, socket, head),
      () => NO_ROUTE,
    );
    if (rejection) this.reject(socket, rejection);
  }

  /** Answers on a bare connection, and closes it. */
  reject(socket: Duplex, rejection: Rejection): void {
    const { status, headers, body } = this.answerTo(rejection);
    const lines = Object.entries({ ...headers, connection: 'close' }).map(([name, value]) => `${name}: ${value}\r\n`);
    if (socket.writable)
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\n${lines.join('')}\r\n${body}`);
    socket.destroy();
  }

  private async admit(request: IncomingMessage, toSockets: () => void, toRoutes: () => Rejection | null) {
    const { site, limits, drain, logger } = this.guards;
    try {
      const path = (request.url = site.localPath(request.url ?? '/'));
      if (PROBES.has(path)) return toRoutes();
      // A proxy passes a 503 on to its client, but tries the next node when one hangs up.
      if (drain.cutOff && request.headers['x-forwarded-for']) {
        request.socket.destroy();
        return null;
      }
      if (limits.on && !site.trust && request.headers['x-forwarded-for']) this.hint(HINTS.proxy);
      const address = site.addressOf(request);
      const limited = await limits.take('requests', address);
      if (limited) return limited;
      if (!path.startsWith(SOCKET_PATH)) return toRoutes();
      if (site.isOwnOrigin(request)) return await this.transports.admit(request, address, toSockets);
      this.hint(HINTS.origin);
      return FOREIGN;
    } catch (error) {
      return refusalFor(error, logger);
    }
  }

  private route(request: IncomingMessage, response: ServerResponse, routes: RequestListener): Rejection | null {
    const { drain } = this.guards;
    if (drain.phase === 'closing') return STOPPING;
    // The client may have left while Redis was asked, and its `close` would then never come.
    if (request.socket.destroyed) return null;
    drain.inFlight++;
    response.once('close', () => drain.inFlight--);
    routes(request, response);
    return null;
  }

  /** `/chess` for `/chess/`, unless it may be a page whose prefix the proxy has taken off. */
  private lacksSlash(target = ''): boolean {
    const [path = ''] = target.split('?', 1);
    return `${path}/` === this.guards.site.basePath && !PAGE_PATHS.some((page) => page === path);
  }

  private answerTo({ error, status = ERROR_STATUS[error.code] }: Rejection) {
    this.guards.metrics.refusals.inc({ code: error.code });
    const body = JSON.stringify({ error });
    const headers = {
      ...refusalHeaders(error.code),
      'content-type': 'application/json; charset=utf-8',
      'content-length': Buffer.byteLength(body),
    };
    return { status, headers, body };
  }

  /** Once, since anyone can cause it. */
  private hint(message: string): void {
    if (!this.hinted.has(message)) this.guards.logger.warn(message);
    this.hinted.add(message);
  }
}

const ignore = () => undefined;
