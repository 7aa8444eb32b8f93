import type { Outcome } from '../../shared/common/outcome.js';
import type { ErrorBody, ErrorCode } from '../../shared/protocol/index.js';
import { siteUrl } from '../platform/urls.js';

/** The server's refusals, and getting no answer at all. */
export type Failure = ErrorCode | 'network';
export type Answer<T> = Outcome<T, Failure>;

export const NO_ANSWER = { ok: false, error: { code: 'network', message: 'no answer' } } as const;

const TIMEOUT_MS = 15_000;

interface RequestOptions {
  /** Makes it a POST. */
  readonly body?: object;
  readonly token?: string;
}

export async function request<T>(path: string, { body, token }: RequestOptions = {}): Promise<Answer<T>> {
  try {
    const response = await fetch(siteUrl(path), {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const json: unknown = await response.json();
    if (response.ok) return { ok: true, value: json as T };
    const { error } = json as Partial<ErrorBody>;
    return error?.code ? { ok: false, error } : NO_ANSWER;
  } catch {
    return NO_ANSWER;
  }
}

/** Whether asking again may get another answer. */
export const isPassing = (code: Failure): boolean => code === 'network' || code === 'unavailable';

/** Half a second, doubling up to five, and spread so that a restarted server isn't met by everyone at once. */
export const backoff = (attempt: number): number => Math.min(5000, 500 * 2 ** attempt) * (0.75 + Math.random() / 2);

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** For a request that is safe to repeat. */
export async function persist<T>(path: string, options: RequestOptions, attempts = 4): Promise<Answer<T>> {
  for (let attempt = 1; ; attempt++) {
    const answer = await request<T>(path, options);
    if (answer.ok || !isPassing(answer.error.code) || attempt === attempts) return answer;
    await pause(backoff(attempt - 1));
  }
}

/** 64 hex digits. `getRandomValues`, unlike the rest of `crypto`, works over plain http. */
export const randomHex = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, '0')).join('');
