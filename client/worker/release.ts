/**
 * The files of one release, in a cache of their own. Nothing else is ever stored: no page as it was sent to someone, and
 * no answer of the API.
 */
import { APP_SHELL_PATH } from '../../shared/protocol/constants.js';

declare const self: ServiceWorkerGlobalScope;

export interface Release {
  readonly id: string;
  /** Relative to the scope. */
  readonly files: readonly string[];
}

/** Few enough to leave the open page some of the browser's connections. */
const DOWNLOADS_AT_ONCE = 3;

const { scope } = self.registration;
const SHELL = scope + APP_SHELL_PATH.slice(1);
/** An entry in an outdated cache, which lists the pages that were open when it was replaced. */
const PAGES_LEFT = `${scope}pages-left.json`;

/** Sites under different path prefixes share their origin's caches. */
const PREFIX = `rey-oculto ${scope} `;

/** A file whose name holds a hash of its content, so that it is the same in every release that has it. */
export const isHashed = (url: string): boolean => url.startsWith(`${scope}assets/`);

export async function findFile({ id }: Release, url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: isHashed(url) ? undefined : PREFIX + id, ignoreVary: true });
}

export const findShell = (release: Release): Promise<Response | undefined> => findFile(release, SHELL);

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { redirect: 'error', priority: 'low' });
  if (!response.ok) throw new Error(`${url} was answered with ${response.status}`);
  return response;
}

/** Fails unless the server's page is this release's, as it may not be while nodes are being upgraded. */
export async function storeShell({ id, files }: Release): Promise<void> {
  const response = await download(SHELL);
  const needed = (await response.clone().text()).match(/assets\/[^"]+/g);
  if (!needed?.every((file) => files.includes(file))) throw new Error('the server has another release');
  await (await caches.open(PREFIX + id)).put(SHELL, response);
}

/** Stores the whole release, or fails. A later attempt fetches only what is still missing. */
export async function storeRelease(release: Release): Promise<void> {
  await storeShell(release);
  const cache = await caches.open(PREFIX + release.id);
  const queue = release.files.map((file) => scope + file);
  const work = async () => {
    for (let url = queue.pop(); url; url = queue.pop()) {
      await cache.put(url, (await findFile(release, url)) ?? (await download(url)));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

/**
 * An open page goes on loading the files of its own release, which the server no longer has. So a replaced release is
 * always kept until the next one, and after that for as long as a page from its time is open.
 */
export async function dropUnusedReleases({ id }: Release): Promise<void> {
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).map((page) => page.id);
  for (const name of (await caches.keys()).filter((one) => one.startsWith(PREFIX))) {
    const cache = await caches.open(name);
    const left = (await (await cache.match(PAGES_LEFT))?.json()) as string[] | undefined;
    // The list is there if the server has gone back to this release.
    if (name === PREFIX + id) await cache.delete(PAGES_LEFT);
    else if (!left) await cache.put(PAGES_LEFT, new Response(JSON.stringify(open)));
    else if (!left.some((page) => open.includes(page))) await caches.delete(name);
  }
}
