/** One request to a push service, and what its answer means. */
import { printable, shorten } from '../../shared/common/text.js';
import { describe } from '../platform/errors.js';

export const PUSH_TIMEOUT_MS = 10_000;

/** For a 429 that names no time. */
const USUAL_PAUSE_MS = 60_000;

const MAX_REASON_LENGTH = 200;

/** A reason may quote a device's address or the server's token. */
const OPAQUE = /[\w%+=-]{40,}/g;

export interface Answer {
  /** 0 if none came. */
  readonly status: number;
  /** Why the message was not taken, fit for the log. */
  readonly reason: string;
  /** How long the service wants to be left alone. */
  readonly pauseMs: number;
}

export const isTaken = ({ status }: Answer): boolean => status >= 200 && status < 300;
export const isGone = ({ status }: Answer): boolean => status === 404 || status === 410;
export const isTemporary = ({ status }: Answer): boolean => [0, 408, 429].includes(status) || status >= 500;

/** `Retry-After` is a number of seconds or a date. */
function pauseOf({ status, headers }: Response, now: number): number {
  const header = headers.get('retry-after') ?? '';
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  if (ms > 0) return ms;
  return status === 429 ? USUAL_PAUSE_MS : 0;
}

/** Reads only the start of the body, however long that is. Microsoft's service explains itself in a header. */
async function reasonOf({ ok, body, headers }: Response, endpoint: string): Promise<string> {
  const reader = (body as ReadableStream<Uint8Array> | null)?.getReader();
  const start = ok ? undefined : await reader?.read().catch(() => undefined);
  await reader?.cancel().catch(() => undefined);
  const text = headers.get('x-wns-error-description') ?? new TextDecoder().decode(start?.value);
  return printable(shorten(text.replaceAll(endpoint, '…').replace(OPAQUE, '…').trim(), MAX_REASON_LENGTH));
}

/** A redirect is not followed. */
export async function post(
  { endpoint, headers, body }: { endpoint: string; headers: Record<string, string>; body: Buffer },
  stop: AbortSignal,
  now: () => number,
): Promise<Answer> {
  const controller = new AbortController();
  const abort = () => controller.abort(new Error('no answer in time'));
  const timer = setTimeout(abort, PUSH_TIMEOUT_MS);
  stop.addEventListener('abort', abort);
  try {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: controller.signal,
    });
    return { status: response.status, reason: await reasonOf(response, endpoint), pauseMs: pauseOf(response, now()) };
  } catch (error) {
    return { status: 0, reason: describe((error as Error).cause ?? error), pauseMs: 0 };
  } finally {
    clearTimeout(timer);
    stop.removeEventListener('abort', abort);
  }
}
