import type { ErrorBody } from '../../shared/protocol/index.js';
import { siteUrl } from '../platform/urls.js';
import { flushDeadConnections } from './pool.js';
import { backoff, isTransient, NO_ANSWER, noteRoundTrip, patience, pause } from './retry.js';
import type { Answer } from './session.js';

/** When an unanswered request is made again, and when it is given up. */
const OVERDUE_MS = 2500;
const GIVE_UP_MS = 20_000;

interface RequestOptions {
  /** Makes it a POST. */
  readonly body?: object;
  readonly token?: string;
  /** Sets the player's cookie aside, so that only the token counts. */
  readonly withoutPlayer?: boolean;
  readonly method?: 'DELETE';
  /** Has `request` never make it a second time, since only the first could succeed. */
  readonly once?: boolean;
}

/** The one overdue request that is left open, in case the link is only slow. More would use up the browser's connections. */
let spared: AbortSignal | null = null;

async function fetchOnce<T>(path: string, options: RequestOptions, signal: AbortSignal): Promise<Answer<T>> {
  const { body, token, method = body ? 'POST' : 'GET' } = options;
  try {
    const askedAt = performance.now();
    const response = await fetch(siteUrl(path), {
      method,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(options.withoutPlayer && { 'player-key': '' }),
      },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      signal,
    });
    const json: unknown = await response.json();
    noteRoundTrip(askedAt);
    if (response.ok) return { ok: true, value: json as T };
    const { error } = json as Partial<ErrorBody>;
    return error?.code ? { ok: false, error } : NO_ANSWER;
  } catch {
    return NO_ANSWER;
  }
}

/** Makes a request again for as long as it hangs, since one that was swallowed is not answered when the link returns. */
function fetchRepeatedly<T>(path: string, options: RequestOptions): Promise<Answer<T>> {
  return new Promise((resolve) => {
    const attempts: AbortController[] = [];
    let overdue: number;
    const finish = (answer: Answer<T>) => {
      clearTimeout(overdue);
      clearTimeout(deadline);
      for (const attempt of attempts) attempt.abort();
      resolve(answer);
    };
    const start = () => {
      const attempt = new AbortController();
      attempts.push(attempt);
      void fetchOnce<T>(path, options, attempt.signal).then((answer) => attempt.signal.aborted || finish(answer));
      overdue = setTimeout(() => {
        if (spared?.aborted === false) attempt.abort();
        else spared = attempt.signal;
        flushDeadConnections();
        start();
      }, patience(OVERDUE_MS));
    };
    const deadline = setTimeout(finish, GIVE_UP_MS, NO_ANSWER);
    start();
  });
}

/** For what should happen only once. It is made a second time only if a later request has been answered well before it. */
async function fetchSparingly<T>(path: string, options: RequestOptions): Promise<Answer<T>> {
  const attempts = new AbortController();
  const first = fetchOnce<T>(path, options, attempts.signal);
  const wanted = () => !attempts.signal.aborted;
  const second = async () => {
    await pause(patience(OVERDUE_MS));
    if (!wanted()) return first;
    flushDeadConnections();
    if (!(await fetchRepeatedly('/api/lobby', {})).ok) return first;
    await pause(patience(OVERDUE_MS / 2));
    return wanted() ? fetchOnce<T>(path, options, attempts.signal) : first;
  };
  const deadline = setTimeout(() => attempts.abort(), GIVE_UP_MS);
  const answer = await Promise.race([first, second()]);
  clearTimeout(deadline);
  attempts.abort();
  return answer;
}

export function request<T>(path: string, options: RequestOptions = {}): Promise<Answer<T>> {
  if (options.once) return fetchOnce(path, options, AbortSignal.timeout(GIVE_UP_MS));
  return options.body ? fetchSparingly(path, options) : fetchRepeatedly(path, options);
}

/** Repeats a request after a transient failure. Only for requests that are safe to repeat. */
export async function withRetries<T>(path: string, options: RequestOptions, attempts = 4): Promise<Answer<T>> {
  const deadline = performance.now() + GIVE_UP_MS;
  for (let attempt = 1; ; attempt++) {
    const answer = await fetchRepeatedly<T>(path, options);
    if (answer.ok || !isTransient(answer.error.code) || attempt === attempts) return answer;
    if (performance.now() >= deadline) return answer;
    await pause(backoff(attempt - 1));
  }
}
