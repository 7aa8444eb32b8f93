import type { ErrorBody } from '../../shared/protocol/index.js';
import { siteUrl } from '../platform/urls.js';
import { dropKeys, keyFor } from './request-keys.js';
import { backoff, isTransient, NO_ANSWER, noteRoundTrip, pause } from './retry.js';
import type { Answer, Failure } from './session.js';

/** Each attempt's time limit. A lost request is never answered, so the first are short; the last allow for a slow link. */
const TIMEOUTS_MS = [3000, 3000, 5000, 9000];
const ONCE_TIMEOUT_MS = 20_000;

/** These don't tell whether this or an earlier attempt took effect. */
const INCONCLUSIVE: readonly Failure[] = ['network', 'unavailable', 'rate-limited', 'internal'];

interface RequestOptions {
  /** Makes it a POST, unless `method` says otherwise. */
  readonly body?: object;
  readonly token?: string;
  /** Sets the player's cookie aside, so that only the token counts. */
  readonly withoutPlayer?: boolean;
  readonly method?: 'PUT' | 'DELETE';
  /** No retries: for a DELETE that could succeed only the first time. */
  readonly once?: boolean;
}

async function fetchAnswer<T>(path: string, init: RequestInit): Promise<Answer<T>> {
  try {
    const response = await fetch(siteUrl(path), init);
    const json: unknown = await response.json();
    if (response.ok) return { ok: true, value: json as T };
    const { error } = json as Partial<ErrorBody>;
    return error?.code ? { ok: false, error } : NO_ANSWER;
  } catch {
    return NO_ANSWER;
  }
}

/** A time limit for each of the six connections that a browser keeps to a host. The last allows for a slow link. */
const PROBES_MS = [1000, 1000, 1000, 1000, 1000, 7000];

/**
 * Whether the server answers. Giving up on a request closes its connection, so this also rids the browser of idle
 * connections that have died, each of which would swallow one retry.
 */
export function probeServer(): Promise<boolean> {
  const askedAt = performance.now();
  const probe = (ms: number) =>
    fetch(siteUrl('/healthz'), { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(ms) });
  return Promise.any(PROBES_MS.map(probe)).then(
    () => {
      noteRoundTrip(askedAt);
      return true;
    },
    () => false,
  );
}

/** Asks the server, and again after a transient failure. A POST takes effect once, however often it is sent. */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<Answer<T>> {
  const { body, token, method = body ? 'POST' : 'GET' } = options;
  const key = body && method === 'POST' ? keyFor(path, body) : null;
  const init: RequestInit = {
    method,
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { 'idempotency-key': key }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(options.withoutPlayer && { 'player-key': '' }),
    },
    body: body && JSON.stringify(body),
    cache: 'no-store',
  };

  let answer: Answer<T> = NO_ANSWER;
  for (const [attempt, timeoutMs] of (options.once ? [ONCE_TIMEOUT_MS] : TIMEOUTS_MS).entries()) {
    if (attempt > 0) await pause(backoff(attempt - 1));
    const signal = AbortSignal.timeout(timeoutMs);
    answer = await fetchAnswer(path, { ...init, signal });
    if (answer.ok || !isTransient(answer.error.code) || !navigator.onLine) break;
    if (attempt === 0 && signal.aborted) void probeServer();
  }
  if (answer.ok || !INCONCLUSIVE.includes(answer.error.code)) dropKeys((entry) => entry.key === key);
  return answer;
}
