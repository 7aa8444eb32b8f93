/** Keeps the device's facts and the player's on the server the same, by sending each side what it lacks. */
import { computed } from '@preact/signals';
import type { Fact, ProgressPage } from '../../shared/protocol/index.js';
import { online } from '../platform/offline.js';
import { stored } from '../platform/storage.js';
import { perServer } from '../platform/urls.js';
import { tabVisible } from '../platform/visibility.js';
import { request } from '../session/http.js';
import { ensurePlayer, me, refreshPlayer, shutOut } from '../session/player.js';
import { backoff } from '../session/retry.js';
import type { Failure } from '../session/session.js';
import { drop, keep, kept, keptIsRead } from './store.js';

/** Leaves room for the rest of a body within the server's 4,096 bytes. */
const BATCH_BYTES = 4000;
const MAX_RETRY_MS = 60_000;

interface Received {
  readonly player: string;
  readonly count: number;
  /** The id of the last of them. If the server has another in that place, it has been restored from a backup. */
  readonly last: string | undefined;
}

/** How many of a player's facts this device has read from the server. */
export const received = stored<Received | null>(
  perServer('progress-received'),
  null,
  (value) => typeof value === 'object',
);

const ownedBy = (owner: string | null): Fact[] =>
  [...kept.peek().values()].flatMap((one) => (one.owner === owner ? one.fact : []));

function nextBatch(): Fact[] {
  let bytes = 0;
  return ownedBy(null).filter((fact) => (bytes += JSON.stringify(fact).length + 1) <= BATCH_BYTES);
}

async function send(player: string): Promise<Failure | null> {
  for (let facts; (facts = nextBatch()).length > 0;) {
    const answer = await request('/api/me/progress', { body: { facts } });
    // A player whose progress is full keeps the rest on the device.
    if (!answer.ok) return answer.error.code === 'too-large' ? null : answer.error.code;
    await keep(facts, player);
  }
  return null;
}

/** Returns the ids that came, in their order. */
async function receive(player: string, after: number): Promise<string[] | Failure> {
  const ids: string[] = [];
  for (;;) {
    const answer = await request<ProgressPage>(`/api/me/progress?after=${after + ids.length}`);
    if (!answer.ok) return answer.error.code;
    const { facts, total } = answer.value;
    await keep(
      facts.filter(({ id }) => kept.peek().get(id)?.owner !== player),
      player,
    );
    ids.push(...facts.map(({ id }) => id));
    if (facts.length === 0 || after + ids.length >= total) return ids;
  }
}

/** Whether the facts since the last exchange were all that the device lacked, and the server still has all the others. */
async function catchUp(player: string): Promise<boolean | Failure> {
  const known = received.peek();
  if (known?.player !== player || known.count === 0) return false;
  const ids = await receive(player, known.count - 1);
  if (typeof ids === 'string') return ids;
  const count = known.count - 1 + ids.length;
  if (ids[0] !== known.last || count !== ownedBy(player).length) return false;
  received.value = { player, count, last: ids.at(-1) };
  return true;
}

async function exchange(player: string): Promise<Failure | null> {
  const caughtUp = (await send(player)) ?? (await catchUp(player));
  if (caughtUp) return caughtUp === true ? null : caughtUp;
  const ids = await receive(player, 0);
  if (typeof ids === 'string') return ids;
  received.value = { player, count: ids.length, last: ids.at(-1) };
  const onServer = new Set(ids);
  await keep(
    ownedBy(player).filter(({ id }) => !onServer.has(id)),
    null,
  );
  return send(player);
}

async function syncOnce(): Promise<Failure | null> {
  await keptIsRead;
  const player = me.peek();
  if (player === undefined) return null;
  // Those facts have been forgotten with their player, or come back with their code.
  await drop(({ owner }) => owner !== null && owner !== player?.id);
  if (player) return exchange(player.id);
  // As with a first game, a first puzzle makes the player. Someone who is shut out has one already.
  const needsPlayer = !shutOut.peek() && ownedBy(null).some(({ type }) => type === 'attempt');
  if (needsPlayer && navigator.onLine) await ensurePlayer();
  return null;
}

let queue = Promise.resolve();
let waiting = false;
let failures = 0;
let retry: number | undefined;

/** Runs one exchange at a time, and tries again after a failure. */
export function sync(): void {
  if (waiting) return;
  waiting = true;
  queue = queue.then(async () => {
    waiting = false;
    clearTimeout(retry);
    const failure = await syncOnce();
    if (failure === 'bad-key') void refreshPlayer();
    if (failure) retry = setTimeout(sync, backoff(failures++, MAX_RETRY_MS));
    else failures = 0;
  });
}

const playerId = computed(() => me.value && me.value.id);
const occasion = computed(() => `${playerId.value} ${online.value} ${tabVisible.value}`);
occasion.subscribe(() => {
  if (tabVisible.peek()) sync();
});
