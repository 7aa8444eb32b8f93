import type { Logger } from 'pino';
import { refuse, type Refused } from '../../shared/common/outcome.js';
import type { ErrorCode } from '../../shared/protocol/index.js';
import { GameFailure, SALVAGE_HINT, StoreFailure } from './errors.js';

/** Names the first field that is wrong. zod's messages say what was expected and never repeat the value. */
export function badRequest([issue]: readonly { path: readonly PropertyKey[]; message: string }[]): Refused<ErrorCode> {
  const field = issue?.path.map(String).join('.') || 'the payload';
  return refuse('bad-request', `${field}: ${issue?.message ?? 'is wrong'}`);
}

/** Logs an exception, and gives the client none of it. */
export function refusalFor(error: unknown, logger: Pick<Logger, 'warn' | 'error'>): Refused<ErrorCode> {
  if (error instanceof GameFailure) {
    logger.error({ cause: error.message }, `a game can't be read or stored; ${SALVAGE_HINT}`);
    return refuse('internal', "the store can't read or write this game; other games are not affected");
  }
  if (error instanceof StoreFailure) {
    logger.warn({ cause: error.message }, 'the store failed');
    return refuse('unavailable', "the server can't reach its store just now; it is safe to try again");
  }
  logger.error({ err: error }, 'unexpected error');
  return refuse('internal', 'the server made an error');
}
