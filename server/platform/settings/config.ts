import { isIPv6 } from 'node:net';
import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { cleanName } from '../../../shared/common/text.js';
import { isPrivate, parseRanges, parseTrust, TRUST_RULE, type Trust } from './trust.js';
import { folder } from './folder.js';
import { unwrapAll } from './text.js';
import { postgresUrl, publicUrl, pushOrigins, redisUrl, USUAL_PUSH_ORIGINS } from './urls.js';
import { StartupError } from '../errors.js';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

const METRICS_RULE = 'must be off, or addresses and ranges with commas between, such as loopback,203.0.113.0/24';
const PORT_RULE = 'must be a whole number from 0 to 65535';

/** Not 0 and 1, which could as well be meant as amounts. */
const onOff = z.stringbool({
  truthy: ['on', 'true', 'yes'],
  falsy: ['off', 'false', 'no'],
  error: 'must be on or off',
});

const line = z.string().overwrite(cleanName).max(200, 'must be at most 200 characters');

/** What other programs call these levels. */
const LEVEL_ALIASES = new Map([
  ['warning', 'warn'],
  ['critical', 'fatal'],
  ['off', 'silent'],
  ['none', 'silent'],
]);

/** Only an IPv6 address has colons. */
const isHost = (host: string): boolean => /^[\w.-]+$/.test(host) || isIPv6(host);

const settings = z.object({
  PORT: z.string().regex(/^\d+$/, PORT_RULE).transform(Number).pipe(z.number().max(65535, PORT_RULE)).default(3000),
  HOST: z
    .string()
    .transform((host) => host.replace(/^\[(.+)\]$/, '$1').replace(/^localhost$/i, '127.0.0.1'))
    .refine(isHost, 'must be a host name or an IP address with no port, such as 0.0.0.0')
    .default('127.0.0.1'),
  DATA_DIR: folder.default('./data'),
  DATABASE_URL: postgresUrl.optional(),
  REDIS_URL: redisUrl.optional(),
  PUBLIC_URL: publicUrl.optional(),
  TRUST_PROXY: z
    .string()
    .transform(parseTrust)
    .pipe(z.custom<Trust>((trust) => trust !== null, TRUST_RULE))
    .optional(),
  METRICS_FROM: z
    .string()
    .transform((text) => (/^(off|false|no|none)$/i.test(text) ? () => false : parseRanges(text)))
    .pipe(z.custom<Config['metricsFrom']>((ranges) => ranges !== null, METRICS_RULE))
    .default(() => isPrivate),
  PUSH_ORIGINS: pushOrigins.default(USUAL_PUSH_ORIGINS),
  RATE_LIMITS: onOff.default(true),
  CHAT: onOff.default(true),
  LOBBY: onOff.default(true),
  OPERATOR: line.optional(),
  CONTACT: line.optional(),
  // Half the cores by default, so that the event loop and the store keep theirs.
  BOT_THREADS: z
    .string()
    .regex(/^[1-9]\d?$/, 'must be a whole number from 1 to 99')
    .transform(Number)
    .default(Math.max(1, Math.min(4, Math.floor(availableParallelism() / 2)))),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .transform((level) => LEVEL_ALIASES.get(level) ?? level)
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
});

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  /** Ends in a slash. */
  readonly publicUrl: string | undefined;
  readonly trustProxy: Trust | undefined;
  /** Whether an address may read the metrics. */
  readonly metricsFrom: (address: string) => boolean;
  readonly pushOrigins: readonly string[];
  readonly rateLimits: boolean;
  readonly chat: boolean;
  readonly lobby: boolean;
  /** Who runs the server, and how to reach them. */
  readonly operator: string | undefined;
  readonly contact: string | undefined;
  readonly botThreads: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

/** Checks the settings and names each wrong one. An empty value counts as unset, as compose files produce them. */
export function readConfig(env: Readonly<Record<string, string | undefined>>): Config {
  const parsed = settings.safeParse(unwrapAll(env));
  if (!parsed.success) {
    // Values are not repeated, since an address may hold a password.
    throw new StartupError(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join('\n'));
  }
  const { data } = parsed;
  if (data.REDIS_URL && !data.DATABASE_URL) {
    throw new StartupError('REDIS_URL needs DATABASE_URL too: nodes can only work together on one PostgreSQL store');
  }
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: data.DATA_DIR,
    databaseUrl: data.DATABASE_URL,
    redisUrl: data.REDIS_URL,
    publicUrl: data.PUBLIC_URL,
    trustProxy: data.TRUST_PROXY,
    metricsFrom: data.METRICS_FROM,
    pushOrigins: data.PUSH_ORIGINS,
    rateLimits: data.RATE_LIMITS,
    chat: data.CHAT,
    lobby: data.LOBBY,
    operator: data.OPERATOR,
    contact: data.CONTACT,
    botThreads: data.BOT_THREADS,
    logLevel: data.LOG_LEVEL,
  };
}
