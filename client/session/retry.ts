import type { Failure } from './session.js';

export const NO_ANSWER = { ok: false, error: { code: 'network', message: 'no answer' } } as const;

/** Whether a failure may go away by itself, so that a retry is worth making. */
export const isTransient = (code: Failure): boolean => code === 'network' || code === 'unavailable';

/** Exponential backoff from half a second to `maxMs`, with jitter so that clients don't all return at once. */
export const backoff = (attempt: number, maxMs = 2500): number =>
  Math.min(maxMs, 500 * 2 ** attempt) * (0.75 + Math.random() / 2);

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const MAX_ROUND_TRIP_MS = 4000;
let roundTripMs = 0;

/** Notes how long an answer took to a question asked at `askedAt`. The estimate rises at once, and falls by halves. */
export function noteRoundTrip(askedAt: number): void {
  roundTripMs = Math.min(MAX_ROUND_TRIP_MS, Math.max(performance.now() - askedAt, roundTripMs / 2));
}

/** A time limit that is `ms` on a fast link, and longer where the link or the server has lately been slow. */
export const withLag = (ms: number): number => ms + 2 * roundTripMs;
