import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { refuse, type Outcome, type Refused } from '../../../shared/common/outcome.js';
import { ERROR_STATUS, type ErrorCode } from '../../../shared/protocol/index.js';
import type { Metrics } from '../../platform/metrics.js';
import { badRequest, refusalFor } from '../../platform/refusals.js';

declare module 'fastify' {
  interface FastifyInstance {
    metrics: Metrics;
  }
}

export const NO_ROUTE = refuse('not-found', 'there is no such route');

/** Every limit by address gives at least one more try each second. */
export const refusalHeaders = (code: ErrorCode): Record<string, string> => ({
  'cache-control': 'no-store',
  ...((code === 'rate-limited' || code === 'unavailable') && { 'retry-after': '1' }),
});

export function sendRefusal(reply: FastifyReply, { error }: Refused<ErrorCode>, status?: number): FastifyReply {
  reply.server.metrics.refusals.inc({ code: error.code });
  return reply
    .code(status ?? ERROR_STATUS[error.code])
    .headers(refusalHeaders(error.code))
    .type('application/json; charset=utf-8')
    .send({ error });
}

export const sendOutcome = (reply: FastifyReply, outcome: Outcome<unknown, ErrorCode>, status = 200): FastifyReply =>
  outcome.ok ? reply.code(status).send(outcome.value) : sendRefusal(reply, outcome);

/** Every failure leaves as `{ error: { code, message } }`, Fastify's own included. */
export function handleError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { validation, statusCode = 500 } = error;
  if (validation) {
    const issues = validation.map(({ instancePath, message = 'is wrong' }) => ({
      path: instancePath.split('/').filter(Boolean),
      message,
    }));
    sendRefusal(reply, badRequest(issues));
  } else if (statusCode < 500) {
    sendRefusal(reply, refuse(statusCode === 413 ? 'too-large' : 'bad-request', error.message), statusCode);
  } else {
    sendRefusal(reply, refusalFor(error, request.log));
  }
}
