/** Every limit's figure. docs/hosting.md states them, and a test holds it to this file. */

/** The most that a request's body or a socket's message may hold. */
export const MAX_MESSAGE_BYTES = 4096;
export const MAX_HEADER_BYTES = 16 * 1024;

/** What may wait for a client that doesn't read. Well above the longest game's log together with a full chat. */
export const MAX_UNSENT_BYTES = 1024 * 1024;

/** Requests that wait on one connection behind the one being answered. */
export const MAX_PIPELINED = 32;

/** To send a whole request, or to get from an open transport into a game or the lobby. */
export const HANDSHAKE_MS = 10_000;

/** So many at once, and then so many a second. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const SOCKET_RATES = {
  commands: { burst: 300, perSecond: 30 },
  chat: { burst: 15, perSecond: 0.5 },
  /** Of any kind, refused commands included. */
  packets: { burst: 20_000, perSecond: 500 },
} satisfies Record<string, Rate>;

export const ADDRESS_RATES = {
  requests: { burst: 15_000, perSecond: 250 },
  games: { burst: 300, perSecond: 1 },
  remarks: { burst: 200, perSecond: 5 },
  accounts: { burst: 1000, perSecond: 2 },
  tournaments: { burst: 1000, perSecond: 2 },
  codes: { burst: 300, perSecond: 0.2 },
  /** Not by address: all of them together. */
  allCodes: { burst: 3000, perSecond: 2 },
  answers: { burst: 3000, perSecond: 5 },
  progress: { burst: 2000, perSecond: 5 },
  /** Past this a newcomer's game is still listed, but the lobby gives it less room. */
  listings: { burst: 5, perSecond: 0.001 },
  reports: { burst: 30, perSecond: 0.01 },
  profiles: { burst: 2000, perSecond: 20 },
  pictures: { burst: 60, perSecond: 2 },
  histories: { burst: 60, perSecond: 1 },
} satisfies Record<string, Rate>;
export type AddressRate = keyof typeof ADDRESS_RATES;

/** Held at one time: `spectators` in one game, and the others by one address. */
export const COUNTS = {
  players: 500,
  /** Counted apart from the players, so that a club's spectators can't use up the sockets that its players need. */
  onlookers: 750,
  /** Above the two together, so that a client past one of those gets far enough to be told why. */
  transports: 1500,
  spectators: 1000,
};
export type Count = keyof typeof COUNTS;

/** TCP connections from one address to one node, a trusted proxy's aside. */
export const MAX_CONNECTIONS = 3000;

export type LimitName = keyof typeof SOCKET_RATES | AddressRate | Count | 'connections' | 'unsent';

export const LIMIT_NAMES = [...Object.keys({ ...SOCKET_RATES, ...ADDRESS_RATES, ...COUNTS }), 'connections', 'unsent'];
