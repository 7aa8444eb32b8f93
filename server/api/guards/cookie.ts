/**
 * The cookie in which a browser keeps its player's key. Browsers share cookies between all the ports of a host, so each
 * server has a name of its own for it, made from its store, its port and its path.
 */
import { hash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Site } from './site.js';

/** How every name begins. Until store format 6 it was the whole name. */
const PREFIX = 'rey-oculto-player';

/** Each costs a query. */
const MAX_KEYS = 8;

/** The longest that browsers allow. Each visit renews it. */
const MAX_AGE_SECONDS = 400 * 24 * 60 * 60;

function nameFor({ headers }: IncomingMessage, site: Site): string {
  const port = /:(\d+)(\/|$)/.exec(site.publicUrl ?? headers.host ?? '')?.[1] ?? '';
  return `${PREFIX}-${hash('sha256', `${site.storeId}:${port}${site.basePath}`).slice(0, 10)}`;
}

/**
 * The keys that may be the browser's player here. The one under this server's own name comes first. The others are other
 * servers', or this one's from before it moved or was upgraded, which only the store can tell.
 *
 * `SameSite` lets a sibling subdomain or another port send the cookies, so they count only from this site's own pages.
 */
export function keysInCookies(request: IncomingMessage, site: Site): string[] {
  const { cookie, 'sec-fetch-site': from = 'none' } = request.headers;
  if (!cookie || !['none', 'same-origin'].includes(from) || !site.isOwnOrigin(request)) return [];
  const cookies = parseCookie(cookie);
  const newestFirst = Object.keys(cookies)
    .filter((name) => name.startsWith(PREFIX))
    .reverse();
  const keys = [nameFor(request, site), PREFIX, ...newestFirst].map((name) => cookies[name] ?? '');
  return [...new Set(keys)].filter(Boolean).slice(0, MAX_KEYS);
}

const setCookie = (name: string, key: string, site: Site, https: boolean): string =>
  stringifySetCookie(name, key, {
    httpOnly: true,
    sameSite: 'strict',
    // Clubs play on plain http, where this can't be had.
    secure: https,
    path: site.basePath,
    maxAge: key ? MAX_AGE_SECONDS : 0,
  });

/** The `Set-Cookie` header that keeps a key. */
export const cookieFor = (key: string, request: IncomingMessage, site: Site, https: boolean): string =>
  setCookie(nameFor(request, site), key, site, https);

/** The `Set-Cookie` headers that remove a key, under each name that the browser has for it. */
export function cookiesWithout(key: string, request: IncomingMessage, site: Site, https: boolean): string[] {
  const cookies = parseCookie(request.headers.cookie ?? '');
  const names = Object.keys(cookies).filter((name) => name.startsWith(PREFIX) && cookies[name] === key);
  return [...new Set([nameFor(request, site), ...names])].map((name) => setCookie(name, '', site, https));
}
