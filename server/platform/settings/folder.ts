import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { hasStrayQuote } from './text.js';

/** What is almost never meant as part of a folder's name, and would quietly make a new, empty store. */
const MISTAKES: readonly (readonly [test: (path: string) => boolean, rule: string])[] = [
  [hasStrayQuote, 'must be a path with quotes on both ends or on neither'],
  [(path) => /\s#/.test(path), 'must be a path alone; put the comment on a line of its own'],
  [(path) => /^~|\$[{(A-Za-z_]|%\w+%/.test(path), 'must be a path written out, with no variable or ~user in it'],
  [(path) => /^(\w\w+:\/\/|file:|sqlite:|:memory:$)/i.test(path), 'must be the path of a folder, not an address'],
  [(path) => /\p{Cc}/u.test(path), 'must be a path on one line, with no control characters'],
];

const expandHome = (path: string): string => (/^~([/\\]|$)/.test(path) ? join(homedir(), path.slice(1)) : path);

/** A folder's path. One that exists is taken however odd its name is. */
export const folder = z
  .string()
  .transform(expandHome)
  .superRefine((path, context) => {
    const mistake = MISTAKES.find(([test]) => test(path));
    if (mistake && !existsSync(path)) context.addIssue(mistake[1]);
  });
