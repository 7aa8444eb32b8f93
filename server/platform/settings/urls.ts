import { z } from 'zod';

const PUBLIC_RULE = 'must be an http or https address with no query, such as https://example.org/chess';
const ESCAPE_RULE = 'must be a valid address; in its password write # as %23, / as %2F, ? as %3F and % as %25';
const SSL_RULE = 'must ask for TLS with sslmode=verify-full, or do without by sslmode=disable, in place of ssl=';

/** A password with an unescaped #, / or ? ends the host early, so that the @ and the real host land further on. */
function hasSplitPassword({ username, password, pathname, searchParams, hash }: URL): boolean {
  const inPath = username || password ? /@.*[/:]/ : /@/;
  return inPath.test(pathname) || [hash, ...searchParams.keys()].some((part) => part.includes('@'));
}

function canDecode(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/** pg throws outside any promise on other values of `ssl`, unless one of the standard parameters replaces it. */
function hasUsableSsl({ searchParams }: URL): boolean {
  const replaced = ['sslmode', 'sslcert', 'sslkey', 'sslrootcert'].some((name) => searchParams.get(name));
  return replaced || ['', '0', '1', 'true', 'no-verify'].includes(searchParams.get('ssl') ?? '');
}

/** With any other `port` parameter, pg waits for ever. */
function hasUsablePort({ searchParams }: URL): boolean {
  const port = searchParams.get('port');
  return !port || (parseInt(port) > 0 && parseInt(port) <= 65535);
}

/** The scheme is put in lower case: ioredis would connect to `REDISS://` without TLS. */
const serviceUrl = (scheme: RegExp, example: string, faultOf: (url: URL) => string | null) =>
  z
    .string()
    .transform((text) => text.replace(/^\w+:/, (written) => written.toLowerCase()))
    .superRefine((text, context) => {
      // PostgreSQL's addresses may have a user and no host, for a Unix socket.
      const url = URL.parse(text) ?? (text.startsWith('postgres') ? URL.parse(text.replace('@/', '@host/')) : null);
      if (!scheme.test(text)) context.addIssue(`must be an address such as ${example}`);
      else if (!url || hasSplitPassword(url)) context.addIssue(ESCAPE_RULE);
      else {
        const fault = faultOf(url);
        if (fault) context.addIssue(fault);
      }
    });

export const postgresUrl = serviceUrl(/^postgres(ql)?:\/\//, 'postgres://user:password@host/database', (url) => {
  if (!hasUsablePort(url)) return 'must have a port from 1 to 65535';
  return hasUsableSsl(url) ? null : SSL_RULE;
});

export const redisUrl = serviceUrl(/^rediss?:\/\//, 'redis://host:6379', ({ username, password }) =>
  canDecode(username) && canDecode(password) ? null : ESCAPE_RULE,
);

/** The push services of Chrome, Firefox, Safari and Edge. */
export const USUAL_PUSH_ORIGINS = [
  'https://fcm.googleapis.com',
  // Some builds of Chromium use this one.
  'https://jmt17.google.com',
  'https://updates.push.services.mozilla.com',
  'https://*.push.apple.com',
  'https://*.notify.windows.com',
];

const isOrigin = (text: string): boolean => /^https:\/\/(\*\.)?[^/*?#@\s]+\/?$/i.test(text) && URL.canParse(text);

/** `off` is an empty list. */
export const pushOrigins = z
  .string()
  .transform((text) => (/^(off|false|no)$/i.test(text) ? [] : text.split(/[\s,]+/).filter(Boolean)))
  .refine(
    (origins) => origins.every(isOrigin),
    'must be off, or https origins with commas between, such as https://push.example.org',
  )
  .transform((origins) => origins.map((origin) => new URL(origin).origin));

/** One address, made to end in a slash. */
export const publicUrl = z
  .url({ protocol: /^https?$/, error: PUBLIC_RULE, abort: true })
  .refine((url) => !/[?#@"]|:\/\/.*:\/\//.test(url), PUBLIC_RULE)
  .transform((url) => new URL(url).href.replace(/\/*$/, '/'));
