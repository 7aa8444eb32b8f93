import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { parseTrust, TRUST_RULE, type Trust } from './limits/trust.js';
import { StartupError } from './startup-error.js';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

const PORT_RULE = 'must be a whole number from 0 to 65535';
const PUBLIC_URL_RULE = 'must be an http or https address with no query, such as https://example.org/chess';

const settings = z.object({
  PORT: z.string().regex(/^\d+$/, PORT_RULE).transform(Number).pipe(z.number().max(65535, PORT_RULE)).default(3000),
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, 'must be a host name or an IP address, such as 0.0.0.0')
    .default('127.0.0.1'),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address such as postgres://user:password@host/database')
    .optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must be an address such as redis://host:6379' }).optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: PUBLIC_URL_RULE, abort: true })
    .regex(/^[^?#@]*$/, PUBLIC_URL_RULE)
    .transform((url) => new URL(url).href.replace(/\/*$/, '/'))
    .optional(),
  TRUST_PROXY: z
    .string()
    .transform(parseTrust)
    .pipe(z.custom<Trust>((trust) => trust !== null, TRUST_RULE))
    .optional(),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  // Half the cores by default, so that the event loop and the store keep theirs.
  BOT_THREADS: z
    .string()
    .regex(/^[1-9]\d?$/, 'must be a whole number from 1 to 99')
    .transform(Number)
    .default(Math.max(1, Math.min(4, Math.floor(availableParallelism() / 2)))),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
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
  readonly rateLimits: boolean;
  readonly botThreads: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

/** Checks the settings and names each wrong one. An empty value counts as unset, as compose files produce them. */
export function readConfig(env: Readonly<Record<string, string | undefined>>): Config {
  const parsed = settings.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value !== '')));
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
    rateLimits: data.RATE_LIMITS === 'on',
    botThreads: data.BOT_THREADS,
    logLevel: data.LOG_LEVEL,
  };
}
