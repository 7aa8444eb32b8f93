/** The parts of the protocol that a browser needs at run time, apart from the schemas so that it need not load zod. */

export const PHASES = ['waiting', 'choosing', 'playing', 'over'] as const;
export type Phase = (typeof PHASES)[number];

/** The computer's levels, the weakest first. */
export const BOT_LEVELS = [1, 1.25, 1.5, 1.75, 2, 2.5, 2.75, 3] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const CHANNELS = ['players', 'spectators'] as const;
export type Channel = (typeof CHANNELS)[number];

/** Every refusal's code, with its HTTP status. */
export const ERROR_STATUS = {
  'bad-request': 400,
  'bad-token': 401,
  'bad-key': 401,
  'not-a-player': 403,
  'chat-off': 403,
  'not-organiser': 403,
  removed: 403,
  'own-game': 403,
  'not-moderator': 403,
  banned: 403,
  blocked: 403,
  'no-challenges': 403,
  'not-trusted': 403,
  locked: 403,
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
  'too-many-blocks': 409,
  'too-many-reports': 409,
  'tournament-full': 409,
  'no-pairing': 409,
  'too-many-events': 409,
  paused: 409,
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

export const SYSTEMS = ['swiss', 'round-robin', 'arena'] as const;
export type System = (typeof SYSTEMS)[number];

export const TOURNAMENT_PHASES = ['waiting', 'playing', 'over'] as const;
export const ENTRANT_STATUSES = ['active', 'paused', 'left', 'removed'] as const;

/** The scores that an organiser can give a game. With 0-0 both sides forfeit. */
export const RULINGS = ['1-0', '0-1', '1/2-1/2', '0-0'] as const;
export type Ruling = (typeof RULINGS)[number];

/** A league is an all-play-all whose games begin together. */
export const MAX_ENTRANTS = { swiss: 256, 'round-robin': 20, arena: 256, league: 256 } as const;

export const REPEATS = ['weekly', 'season'] as const;

/** Whether the count came with the end of a tournament's time, or the organiser called it before. */
export type CountCall = 'due' | 'early';

/** The time for each turn that delays the count. */
export const COUNT_TURN_MS = 10_000;

export const CLASS_CODE_LENGTH = 6;

/** How many listed events a player may have running or coming. */
export const MAX_LISTED_EVENTS = 3;

/** Times are in seconds, unless their names say otherwise. */
export const TOURNAMENT_LIMITS = {
  maxNameLength: 60,
  maxDescriptionLength: 500,
  minMinutes: 5,
  maxMinutes: 240,
  maxRounds: 20,
  defaultPause: 60,
  maxPause: 604_800,
  minForfeit: 10,
  defaultForfeit: 180,
  maxForfeit: 3600,
} as const;

/** The themes of the puzzles that are solved by a move. */
export const MOVE_THEMES = [
  'mate',
  'drawing-mate',
  'rescue',
  'bluff',
  'odds',
  'pass',
  'battler',
  'backward-capture',
  'knight-slide',
  'threat',
  'defence',
] as const;
export type MoveTheme = (typeof MOVE_THEMES)[number];

export const THEMES = [...MOVE_THEMES, 'unmask'] as const;
export type Theme = (typeof THEMES)[number];

/** The id of a puzzle that is a player's own mistake begins so. Only their own devices have it. */
export const OWN_PUZZLE = 'own-';

export const REPORT_REASONS = ['name', 'chat', 'cheating', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** What the moderators' log records. */
export const HOST_ACTIONS = [
  'ban',
  'unban',
  'rename',
  'void',
  'delete',
  'notice',
  'close-report',
  'undo',
  'add-moderator',
  'remove-moderator',
] as const;
export type HostAction = (typeof HOST_ACTIONS)[number];

/** So many of an id's first characters tell two players with one name apart. */
export const TAG_LENGTH = 4;

export const PACES = ['live', 'slow'] as const;
export type Pace = (typeof PACES)[number];

/** How many challenges to a named player may wait. */
export const MAX_INVITATIONS = { sent: 3, received: 5 } as const;

/** How long someone who takes a listed live game waits for its host. */
export const ANSWER_MS = 30_000;

export const MAX_NOTICE_LENGTH = 200;

/** How the two sides of a game came together. */
export const GAME_KINDS = ['link', 'lobby', 'tournament', 'computer'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

/** The client's page with nothing of any game or visitor in it, which the service worker keeps. */
export const APP_SHELL_PATH = '/shell.html';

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
  '/join',
  '/puzzles',
  '/leaders',
  '/about',
  '/host',
] as const;
