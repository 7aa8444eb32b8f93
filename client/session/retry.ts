import type { Failure } from './session.js';

export const NO_ANSWER = { ok: false, error: { code: 'network', message: 'no answer' } } as const;

/** Whether a failure may go away by itself, so that a retry is worth making. */
export const isTransient = (code: Failure): boolean => code === 'network' || code === 'unavailable';

/** Exponential backoff from half a second to five, with jitter so that clients don't all return at once. */
export const backoff = (attempt: number): number => Math.min(5000, 500 * 2 ** attempt) * (0.75 + Math.random() / 2);

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
