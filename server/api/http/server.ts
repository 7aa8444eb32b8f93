import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { refuse } from '../../../shared/common/outcome.js';
import type { Guards } from '../guards/guards.js';
import { HANDSHAKE_MS, MAX_HEADER_BYTES, MAX_MESSAGE_BYTES, MAX_PIPELINED } from '../limits/values.js';
import { WebSocketOnlyRequest } from '../internals/adapter.js';
import type { Dispatcher, Rejection } from './dispatcher.js';
import { handleError } from './errors.js';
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

function serverBehind(dispatcher: Dispatcher, routes: RequestListener): Server {
  const options = {
    IncomingMessage: WebSocketOnlyRequest,
    maxHeaderSize: MAX_HEADER_BYTES,
    headersTimeout: HANDSHAKE_MS,
    requestTimeout: HANDSHAKE_MS,
    connectionsCheckingInterval: HANDSHAKE_MS / 5,
    keepAliveTimeout: KEEP_ALIVE_MS,
  };
  return createServer(options, (request, response) =>
    inTurn(request, response, () => void dispatcher.request(request, response, routes)),
  )
    .on('upgrade', (request, socket, head) => void dispatcher.upgrade(request, socket, head))
    .setTimeout(STALLED_MS);
}

export function createHttpServer(dispatcher: Dispatcher, { logger, site, metrics }: Guards): FastifyInstance {
  const loggerInstance: FastifyBaseLogger = logger;
  const http = fastify({
    loggerInstance,
    serverFactory: (routes) => serverBehind(dispatcher, routes),
    trustProxy: site.trust ?? false,
    bodyLimit: MAX_MESSAGE_BYTES,
    forceCloseConnections: true,
    // The dispatcher refuses these, in the same form as all else.
    return503OnClosing: false,
    frameworkErrors: handleError,
    clientErrorHandler(error, socket) {
      if (error.code === 'ECONNRESET' || socket.destroyed) return;
      logger.trace({ err: error }, 'client error');
      dispatcher.reject(socket, UNREADABLE[error.code] ?? NOT_HTTP);
    },
  });
  http.decorate('metrics', metrics);
  http.setValidatorCompiler(validatorCompiler);
  http.setErrorHandler(handleError);
  describeRoutes(http, site);
  return http;
}
