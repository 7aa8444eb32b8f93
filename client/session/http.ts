import type { ErrorBody } from '../../shared/protocol/index.js';
import { siteUrl } from '../platform/urls.js';
import { backoff, isTransient, NO_ANSWER, pause } from './retry.js';
import type { Answer } from './session.js';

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

/** Repeats a request after a transient failure. Only for requests that are safe to repeat. */
export async function withRetries<T>(path: string, options: RequestOptions, attempts = 4): Promise<Answer<T>> {
  for (let attempt = 1; ; attempt++) {
    const answer = await request<T>(path, options);
    if (answer.ok || !isTransient(answer.error.code) || attempt === attempts) return answer;
    await pause(backoff(attempt - 1));
  }
}
