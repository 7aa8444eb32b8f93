import { createServer, IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { refuse } from '../../../shared/common/outcome.js';
import type { Guards } from '../servers.js';
import { HANDSHAKE_MS, MAX_HEADER_BYTES, MAX_MESSAGE_BYTES, MAX_PIPELINED } from '../limits/values.js';
import type { Door, Rejection } from './dispatcher.js';
import { handleError, handleNotFound } from './errors.js';
import { describeRoutes } from './openapi.js';

/** Longer than a proxy keeps an idle connection (60 s in nginx), so that it is the proxy that closes it. */
const KEEP_ALIVE_MS = 72_000;

/** A connection that neither reads nor writes for this long in mid-request is closed. Polling is pinged sooner. */
const STALLED_MS = 30_000;

const UNREADABLE: Record<string, Rejection> = {
  HPE_HEADER_OVERFLOW: { ...refuse('too-large', `the headers are over ${MAX_HEADER_BYTES} bytes`), status: 431 },
  ERR_HTTP_REQUEST_TIMEOUT: { ...refuse('bad-request', 'the request took too long to arrive'), status: 408 },
};
const NOT_HTTP = refuse('bad-request', 'the request is not valid HTTP');

/** Some clients offer HTTP/2 with every request. Node would take each for a WebSocket's, rather than just answer it. */
class Request extends IncomingMessage {
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return (
      this.offersUpgrade === true && (this.method === 'CONNECT' || /^websocket$/i.test(this.headers.upgrade ?? ''))
    );
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}

const pipelined = new WeakMap<Socket, number>();

/**
 * Node hands pipelined requests over all at once, and never closes the answers that are still in line when the client
 * leaves. The files that they had opened would stay open, so each is begun only when its turn has come.
 */
function inTurn({ socket }: IncomingMessage, response: ServerResponse, begin: () => void): void {
  if (response.socket) {
    begin();
    return;
  }
  const count = (change: number) => pipelined.set(socket, (pipelined.get(socket) ?? 0) + change).get(socket) ?? 0;
  if (count(1) > MAX_PIPELINED) socket.destroy();
  response.once('socket', () => {
    count(-1);
    // Node has yet to finish handing the connection over.
    queueMicrotask(begin);
  });
}

function serverBehind(door: Door, routes: RequestListener): Server {
  const options = {
    IncomingMessage: Request,
    maxHeaderSize: MAX_HEADER_BYTES,
    headersTimeout: HANDSHAKE_MS,
    requestTimeout: HANDSHAKE_MS,
    connectionsCheckingInterval: HANDSHAKE_MS / 5,
    keepAliveTimeout: KEEP_ALIVE_MS,
  };
  return createServer(options, (request, response) =>
    inTurn(request, response, () => void door.request(request, response, routes)),
  )
    .on('upgrade', (request, socket, head) => void door.upgrade(request, socket, head))
    .setTimeout(STALLED_MS);
}

export function createHttpServer(door: Door, { log, site, metrics }: Guards): FastifyInstance {
  const loggerInstance: FastifyBaseLogger = log;
  const http = fastify({
    loggerInstance,
    serverFactory: (routes) => serverBehind(door, routes),
    trustProxy: site.trust ?? false,
    bodyLimit: MAX_MESSAGE_BYTES,
    forceCloseConnections: true,
    // The door refuses these, in the same form as all else.
    return503OnClosing: false,
    frameworkErrors: handleError,
    clientErrorHandler(error, socket) {
      if (error.code === 'ECONNRESET' || socket.destroyed) return;
      log.trace({ err: error }, 'client error');
      door.reject(socket, UNREADABLE[error.code] ?? NOT_HTTP);
    },
  });
  http.decorate('metrics', metrics);
  http.setValidatorCompiler(validatorCompiler);
  http.setErrorHandler(handleError);
  http.setNotFoundHandler(handleNotFound);
  describeRoutes(http, site);
  return http;
}
