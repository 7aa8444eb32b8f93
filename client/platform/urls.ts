const base = new URL('.', document.baseURI);

export const relative = (path: string) => path.replace(/^\//, './');

/** The address of `/learn` or `/api/games`, under the site's path prefix. */
export const siteUrl = (path: string): string => new URL(relative(path), base).href;

export const pathOf = ({ pathname }: { pathname: string }): string => `/${pathname.slice(base.pathname.length)}`;

/** A name in local storage that is not shared with a server under another path prefix of the same origin. */
export const perServer = (name: string): string => (base.pathname === '/' ? name : base.pathname + name);

export const ROOM_PATH = /^\/g\/([^/]+)$/;

export const roomPath = (id: string): string => `/g/${id}`;

export const tournamentPath = (id: string): string => `/t/${id}`;

/** A private link has its seat's token in the fragment, which browsers send to no server. */
const SEAT_FRAGMENT = '#seat=';

/** So has the player's link its key. */
export const KEY_FRAGMENT = '#key=';

/** Has the player's page show their code. */
export const CODE_FRAGMENT = '#code';

/** The token in the address, if that is a private link. */
export const linkedToken = (): string | undefined =>
  location.hash.startsWith(SEAT_FRAGMENT) ? location.hash.slice(SEAT_FRAGMENT.length) : undefined;
