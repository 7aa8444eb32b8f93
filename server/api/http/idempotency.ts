/**
 * Makes a POST with an `Idempotency-Key` safe to repeat, in two ways:
 *
 * - Its answer is stored, and a repeat gets that. The answer is encrypted with a key that only the request itself gives.
 * - A route that creates something draws its ids and keys from `request.randomSource`. If the server dies before it has
 *   stored the answer, or the repeat comes before the answer, the repeat draws the same ones and finds what they name.
 */
import { hash, randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { DAY_MS } from '../../../shared/protocol/index.js';
import { retryKey } from '../../../shared/protocol/fields.js';
import { freshRandom, type RandomSource } from '../../games/keys.js';
import { describe } from '../../platform/errors.js';
import { badRequest } from '../../platform/refusals.js';
import type { RequestRow, RequestTable } from '../../store/requests.js';
import { keysInCookies } from '../guards/cookie.js';
import type { Guards } from '../guards/guards.js';
import { decrypt, derive, encrypt } from './encryption.js';
import { sendRefusal } from './errors.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** The player whose "Forget me" erases the stored answer. */
    playerId: string | null;
    randomSource: () => Promise<RandomSource>;
  }
}

/** How long a repeat is recognised. */
export const REPEAT_MS = DAY_MS;

interface Answer {
  readonly status: number;
  readonly cookie: string | undefined;
  readonly body: string;
}

function sendAgain(reply: FastifyReply, { status, cookie, body }: Answer): FastifyReply {
  if (cookie) reply.header('set-cookie', cookie);
  return reply.code(status).type('application/json; charset=utf-8').send(body);
}

/** Must come before the routes. */
export function answerRepeats(http: FastifyInstance, table: RequestTable, guards: Guards, now: () => number): void {
  const { site, limits } = guards;
  /** For each request whose answer is to be stored: all that makes it the same request. */
  const fingerprints = new WeakMap<FastifyRequest, string>();

  const idOf = (fingerprint: string): string => derive(fingerprint, '', 'id').toString('hex');

  const rowFor = (fingerprint: string, player_id: string | null, answer: string | null): RequestRow => ({
    id: idOf(fingerprint),
    salt: randomBytes(16).toString('hex'),
    created_at: now(),
    player_id,
    answer,
  });

  http.decorateRequest('playerId', null);
  http.decorateRequest('randomSource', async function (this: FastifyRequest): Promise<RandomSource> {
    const fingerprint = fingerprints.get(this);
    if (fingerprint === undefined) return freshRandom;
    // Without the server's salt, a client could choose its own ids and keys.
    const salt = await table.begin(rowFor(fingerprint, null, null));
    return (purpose) => derive(fingerprint, salt, purpose);
  });

  http.addHook('preHandler', async (request, reply) => {
    const { method, headers, raw, routeOptions, params, body } = request;
    if (method !== 'POST' || headers['idempotency-key'] === undefined || request.is404) return;
    const key = retryKey.safeParse(headers['idempotency-key']);
    if (!key.success) {
      return sendRefusal(reply, badRequest(key.error.issues.map((issue) => ({ ...issue, path: ['Idempotency-Key'] }))));
    }
    const credentials = [headers['player-key'] ?? keysInCookies(raw, site)[0], headers.authorization];
    const parts = [key.data, credentials, site.isOwnOrigin(raw), routeOptions.url, params, body];
    const fingerprint = hash('sha256', JSON.stringify(parts));
    const earlier = await table.find(idOf(fingerprint));
    if (earlier?.answer) return sendAgain(reply, decrypt(earlier.answer, fingerprint) as Answer);
    const limited = await limits.take('answers', site.addressOf(raw));
    if (limited) return sendRefusal(reply, limited);
    fingerprints.set(request, fingerprint);
  });

  http.addHook('onSend', async (request, reply, body) => {
    const fingerprint = fingerprints.get(request);
    if (fingerprint === undefined || reply.statusCode >= 300 || typeof body !== 'string') return;
    const answer = { status: reply.statusCode, cookie: reply.getHeader('set-cookie')?.toString(), body };
    // The request has taken effect, so its answer must go out in any case.
    await table
      .finish(rowFor(fingerprint, request.playerId, encrypt(answer, fingerprint)))
      .catch((error: unknown) => request.log.warn({ cause: describe(error) }, "can't store an answer for its repeat"));
  });
}
