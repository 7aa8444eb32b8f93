/** This browser's player. Its key is in a cookie that scripts can't read, so only the server can say who it is. */
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Me, MyGames } from '../../shared/protocol/index.js';
import { settings } from '../platform/settings.js';
import { stored } from '../platform/storage.js';
import { siteUrl } from '../platform/urls.js';
import { request, withRetries } from './http.js';
import { pause } from './retry.js';
import type { Answer } from './session.js';

/** A game waits no longer than this for its player. Its seat then joins the player afterwards. */
const WAIT_MS = 8000;

const current = signal<Me | null | undefined>(undefined);

/** Null if this browser has no player, and undefined until that is known. */
export const me: ReadonlySignal<Me | null | undefined> = current;

/** The public part of the player as last seen, by which tabs tell each other of a change. */
const lastSeen = stored<Pick<Me, 'id' | 'name'> | null>('player', null, (value) => typeof value === 'object');

/** Counts the changes of player, so that an answer that was overtaken by one is dropped. */
let changes = 0;

/** Takes note of what the server has said. The nickname follows a name that was changed elsewhere. */
export function setPlayer(player: Me | null): void {
  changes++;
  const before = lastSeen.peek();
  current.value = player;
  if (player?.id === before?.id && player?.name === before?.name) return;
  if (player && (player.name || player.id === before?.id)) settings.nickname.value = player.name ?? '';
  lastSeen.value = player && { id: player.id, name: player.name };
}

async function askServer(): Promise<void> {
  const before = changes;
  const answer = await withRetries<Me>('/api/me', {});
  if (changes !== before) return;
  if (answer.ok) setPlayer(answer.value);
  else if (answer.error.code === 'bad-key') setPlayer(null);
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
  const answer = await withRetries<Me>('/api/me', { body: { name } });
  if (answer.ok) {
    setPlayer(answer.value);
    settings.nickname.value = answer.value.name ?? '';
  }
  return answer;
}

/** When a tab began to make a player. It stands in for a lock over plain http, where browsers have none. */
const busySince = stored('player-busy', 0, (value) => typeof value === 'number');

async function inOneTab(work: () => Promise<void>): Promise<void> {
  if ('locks' in navigator) return navigator.locks.request('rey-oculto:player', work);
  while (Math.abs(Date.now() - busySince.peek()) < WAIT_MS) await pause(100);
  busySince.value = Date.now();
  await work().finally(() => (busySince.value = 0));
}

let cookiesKept = navigator.cookieEnabled;

async function makeOrUpdate(): Promise<void> {
  const player = await refreshPlayer();
  const name = settings.nickname.peek().trim();
  if (player) {
    if (name !== (player.name ?? '')) await renamePlayer(name);
  } else if (cookiesKept) {
    // The server keeps a player that another tab has just made.
    await inOneTab(async () => {
      if (!(await request('/api/players', { body: { name } })).ok) return;
      current.value = undefined;
      await askServer();
      cookiesKept = current.peek() !== null;
    });
  }
}

let ensuring: Promise<unknown> | undefined;

/**
 * Call it before creating or joining a game. It makes the player if there is none, and names them by the nickname.
 * Null means that this failed or that cookies are blocked; a casual game needs no player.
 */
export async function ensurePlayer(): Promise<Me | null> {
  // Where storage is denied, so are locks.
  ensuring ??= makeOrUpdate()
    .catch(() => undefined)
    .finally(() => (ensuring = undefined));
  await Promise.race([ensuring, pause(WAIT_MS)]);
  return current.peek() ?? null;
}

/** A page of the player's games; `after` is the `next` of the page before. With no player it is empty. */
export async function myGames(after?: string): Promise<Answer<MyGames>> {
  if ((await loadPlayer()) === null) return { ok: true, value: { games: [], next: null } };
  const answer = await withRetries<MyGames>(`/api/me/games${after ? `?after=${after}` : ''}`, {});
  if (!answer.ok && answer.error.code === 'bad-key') await askServer();
  return answer;
}
