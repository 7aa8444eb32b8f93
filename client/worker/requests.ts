/** Answers for pages and the client's files from the cache. Every other request goes to the network untouched. */
import { PAGE_PATHS } from '../../shared/protocol/constants.js';
import { findFile, findShell, isHashed, storeShell, type Release } from './release.js';

declare const self: ServiceWorkerGlobalScope;

/** How long a reload waits for the server, on a link that may be silent. */
const RELOAD_MS = 3000;

const PAGE_WITH_ID = /^(?:(?:g|p|puzzles)\/[^/]+|t\/[^/]+(?:\/wall)?)$/;

const isPage = (path: string) => PAGE_WITH_ID.test(path) || PAGE_PATHS.some((page) => page === `/${path}`);

/** A cache that can't be read is as good as an empty one. */
const orFetch = async (cached: Promise<Response | undefined>, request: Request) =>
  (await cached.catch(() => undefined)) ?? fetch(request);

export function answer(event: FetchEvent, release: Release): void {
  const { request } = event;
  const { scope } = self.registration;
  const [url = ''] = request.url.split(/[?#]/, 1);
  if (request.method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length);

  if (request.mode !== 'navigate') {
    if (isHashed(url) || release.files.includes(path)) event.respondWith(orFetch(findFile(release, url), request));
  } else if (isPage(path)) {
    const isReload = request.cache === 'no-cache' || request.cache === 'reload';
    event.respondWith(isReload ? reload(request, release) : orFetch(findShell(release), request));
    // The shell holds the site's public address, which can change without a new release.
    event.waitUntil(storeShell(release).catch(() => undefined));
  }
}

/** Whoever reloads gets the newest release, if the server is there. */
async function reload(request: Request, release: Release): Promise<Response> {
  const fetching = fetch(request);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, RELOAD_MS));
  const fresh = await Promise.race([fetching, silence]).catch(() => undefined);
  // A proxy answers 502 for a server that is down.
  if (fresh && fresh.status < 500) return fresh;
  return (await findShell(release).catch(() => undefined)) ?? fetching;
}
