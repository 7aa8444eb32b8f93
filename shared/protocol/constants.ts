/** The parts of the protocol that a browser needs at run time, apart from the schemas so that it need not load zod. */

export const PHASES = ['waiting', 'choosing', 'playing', 'over'] as const;
export type Phase = (typeof PHASES)[number];

export const BOT_LEVELS = [1, 2, 3] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const CHANNELS = ['players', 'spectators'] as const;
export type Channel = (typeof CHANNELS)[number];

/** Every refusal's code, with its HTTP status. */
export const ERROR_STATUS = {
  'bad-request': 400,
  'bad-token': 401,
  'bad-key': 401,
  'not-a-player': 403,
  'not-found': 404,
  'room-full': 409,
  'wrong-phase': 409,
  'stale-ply': 409,
  'not-your-turn': 409,
  'illegal-move': 409,
  'no-offer': 409,
  'too-soon': 409,
  'seat-owned': 409,
  'has-player': 409,
  'too-many-challenges': 409,
  'too-large': 413,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** In seconds. */
export const CLOCK_LIMITS = { minInitial: 15, maxInitial: 3 * 60 * 60, maxIncrement: 180 } as const;

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The most days that a slow game can give for each move. */
export const MAX_DAYS = 14;

/** How long a slow game waits for a guest, and how many listed ones a player may have waiting. */
export const CHALLENGE_MS = 14 * DAY_MS;
export const MAX_CHALLENGES = 5;

export const LANGUAGES = ['es', 'en', 'fr', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** In UTF-16 code units, as an input's `maxlength` counts. */
export const MAX_NAME_LENGTH = 30;
export const MAX_CHAT_LENGTH = 300;

/** A win can be claimed from an opponent on turn: with a clock after this long away, and without one after this long. */
export const GONE_MS = 2 * 60 * 1000;
export const IDLE_MS = 24 * 60 * 60 * 1000;

/** A room is aborted when both sides have not moved this long after its last change. */
export const EXPIRY_MS = 24 * 60 * 60 * 1000;

/** The client's pages besides a room's, each served at its path. */
export const PAGE_PATHS = [
  '/',
  '/learn',
  '/rules',
  '/import',
  '/me',
  '/review',
  '/analysis',
  '/local',
  '/practice',
  '/wooden',
  '/tournaments',
] as const;
