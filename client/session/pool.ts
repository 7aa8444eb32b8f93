import { siteUrl } from '../platform/urls.js';
import { patience } from './retry.js';

/** How many connections a browser keeps to one host over HTTP/1.1. */
const POOL_SIZE = 6;
const ANSWER_MS = 900;
const AT_MOST_EVERY_MS = 5000;

let flushedAt = -Infinity;

/**
 * Rids the browser of idle connections that have died, each of which would swallow one retry. Every connection is given
 * a request, and aborting those that go unanswered closes theirs.
 */
export function flushDeadConnections(): void {
  if (performance.now() - flushedAt < AT_MOST_EVERY_MS) return;
  flushedAt = performance.now();
  const signal = AbortSignal.timeout(Math.round(patience(ANSWER_MS)));
  for (let count = 0; count < POOL_SIZE; count++) {
    fetch(siteUrl('/healthz'), { method: 'HEAD', cache: 'no-store', signal }).catch(() => undefined);
  }
}
