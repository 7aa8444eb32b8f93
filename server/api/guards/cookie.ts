/** The cookie in which a browser keeps its player's key. */
import type { IncomingMessage } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Site } from './site.js';

const NAME = 'rey-oculto-player';

/** The longest that browsers allow. Each visit renews it. */
const MAX_AGE_SECONDS = 400 * 24 * 60 * 60;

/** `SameSite` lets a sibling subdomain or another port send the cookie, so it counts only from this site's own pages. */
export function keyInCookie(request: IncomingMessage, site: Site): string | undefined {
  const { cookie, 'sec-fetch-site': from = 'none' } = request.headers;
  if (!cookie || !['none', 'same-origin'].includes(from) || !site.isOwnOrigin(request)) return undefined;
  return parseCookie(cookie)[NAME] || undefined;
}

/** A `Set-Cookie` header that keeps a key, or with null removes it. Clubs play on plain http, where `Secure` can't be had. */
export const cookieFor = (key: string | null, site: Site, https: boolean): string =>
  stringifySetCookie(NAME, key ?? '', {
    httpOnly: true,
    sameSite: 'strict',
    secure: https,
    path: site.basePath,
    maxAge: key === null ? 0 : MAX_AGE_SECONDS,
  });
