/** This browser's player. Its key is in a cookie that scripts can't read, so only the server can say who it is. */
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Me } from '../../shared/protocol/index.js';
import { settings, submittedName } from '../platform/settings.js';
import { stored, storedFlag } from '../platform/storage.js';
import { perServer, siteUrl } from '../platform/urls.js';
import { request } from './http.js';
import { isUnanswered } from './request-keys.js';
import { pause } from './retry.js';
import type { Answer } from './session.js';

/** A game waits no longer than this for its player. Its seat then joins the player afterwards. */
const WAIT_MS = 8000;

const current = signal<Me | null | undefined>(undefined);

/** Null if this browser has no player, and undefined until that is known. */
export const me: ReadonlySignal<Me | null | undefined> = current;

/** The public part of the player as last seen, by which tabs tell each other of a change. */
const lastSeen = stored<Pick<Me, 'id' | 'name'> | null>(
  perServer('player'),
  null,
  (value) => typeof value === 'object',
);

const unanswered = signal(false);

/** Whether this browser had a player, and the server can't be asked about them. */
export const playerUnreachable = computed(() => unanswered.value && !current.value && lastSeen.value !== null);

/** Set when this browser has lost its player or a seat by no act of its own. */
export const shutOut = storedFlag(perServer('shut-out'), false);

/** The player whose code has been shown or entered here, or who has declined to see it. */
export const codeSeenBy = stored<string | null>(perServer('code-seen'), null, (value) => typeof value === 'string');

/** When the code was replaced from here, or may have been, if it has not been shown since. Otherwise 0. */
export const codeUnseenSince = stored(perServer('code-unseen'), 0, Number.isFinite);

export function noteCodeSeen(id: string): void {
  codeSeenBy.value = id;
  codeUnseenSince.value = 0;
}

/** Counts the changes of player, so that an answer that was overtaken by one is dropped. */
let changes = 0;

/** Takes note of what the server has said. The nickname follows the player's name. */
export function setPlayer(player: Me | null): void {
  changes++;
  const before = lastSeen.peek();
  current.value = player;
  if (player && (player.name || player.id === before?.id)) settings.nickname.value = player.name ?? '';
  if (player?.id === before?.id && player?.name === before?.name) return;
  lastSeen.value = player && { id: player.id, name: player.name };
}

const isBadKey = (answer: Answer<unknown>) => !answer.ok && answer.error.code === 'bad-key';

/** The old cookie may have been refused because this browser is changing it, or has done so and lost the answer. */
async function askAgain(): Promise<Answer<Me>> {
  const answer = await request<Me>('/api/me');
  if (!isBadKey(answer) || !isUnanswered('/api/me/key')) return answer;
  const replaced = await request('/api/me/key', { body: {} });
  if (!replaced.ok) return replaced;
  codeUnseenSince.value = Date.now();
  return request<Me>('/api/me');
}

async function askServer(): Promise<void> {
  const before = changes;
  let answer = await request<Me>('/api/me');
  if (isBadKey(answer) && lastSeen.peek()) answer = await inOneTab(askAgain);
  if (changes !== before) return;
  unanswered.value = !answer.ok && !isBadKey(answer);
  if (isBadKey(answer) && lastSeen.peek()) shutOut.value = true;
  if (!unanswered.peek()) setPlayer(answer.ok ? answer.value : null);
}

/** Each page says whether a cookie came. After a link from another site it is withheld, so another page is fetched. */
async function cookieCame(): Promise<boolean> {
  const said = document.querySelector<HTMLMetaElement>('meta[name="player-cookie"]')?.content;
  if (said !== 'withheld') return said === 'present';
  const page = await fetch(siteUrl('/me')).then((response) => response.text());
  return page.includes('name="player-cookie" content="present"');
}

let loading: Promise<void> | undefined;

/** Finds out who the player is, unless that is known. It makes none, and gives undefined if the server is away. */
export async function loadPlayer(): Promise<Me | null | undefined> {
  const load = async () => {
    if (lastSeen.peek() ?? (await cookieCame().catch(() => true))) await askServer();
    else current.value ??= null;
  };
  if (current.peek() === undefined) await (loading ??= load().finally(() => (loading = undefined)));
  return current.peek();
}

/** Asks again, as after a rated game or a refusal with `bad-key`. */
export async function refreshPlayer(): Promise<Me | null | undefined> {
  await (current.peek() ? askServer() : loadPlayer());
  return current.peek();
}

lastSeen.subscribe((seen) => {
  const known = current.peek();
  if (known === undefined || (seen?.id === known?.id && seen?.name === known?.name)) return;
  if (seen) void askServer();
  else setPlayer(null);
});

export async function renamePlayer(name: string): Promise<Answer<Me>> {
  const answer = await request<Me>('/api/me', { body: { name } });
  if (answer.ok) {
    setPlayer(answer.value);
    settings.nickname.value = answer.value.name ?? '';
  }
  return answer;
}

/** When a tab began to make or change the player. It stands in for a lock over plain http, where browsers have none. */
const busySince = stored('player-busy', 0, (value) => typeof value === 'number');

/** Runs work that may change the cookie, while no other tab does. */
export async function inOneTab<T>(work: () => Promise<T>): Promise<T> {
  // Where storage is denied, so are locks.
  if ('locks' in navigator && (await navigator.locks.query().catch(() => null))) {
    return navigator.locks.request('rey-oculto:player', work);
  }
  while (Math.abs(Date.now() - busySince.peek()) < WAIT_MS) await pause(100);
  busySince.value = Date.now();
  return work().finally(() => (busySince.value = 0));
}

let cookiesKept = navigator.cookieEnabled;

async function makeOrUpdate(): Promise<void> {
  const submitted = submittedName.peek()?.trim();
  const player = await refreshPlayer();
  const name = submitted ?? settings.nickname.peek().trim();
  if (player) {
    if (submitted !== undefined && name !== (player.name ?? '')) await renamePlayer(name);
  } else if (cookiesKept) {
    // The server keeps a player that another tab has just made.
    if (!(await inOneTab(() => request('/api/players', { body: { name } }))).ok) return;
    await askServer();
    cookiesKept = current.peek() !== null || unanswered.peek();
  }
}

let ensuring: Promise<unknown> | undefined;

/**
 * Call it before creating or joining a game. It makes the player if there is none, and gives them a name just submitted.
 * Null means that this failed or that cookies are blocked; a casual game needs no player.
 */
export async function ensurePlayer(): Promise<Me | null> {
  ensuring ??= makeOrUpdate().finally(() => (ensuring = undefined));
  await Promise.race([ensuring, pause(WAIT_MS)]);
  return current.peek() ?? null;
}
