/** What `verify` and `review` share: games that hold go to standard output, and refusals to standard error. */
import { createReadStream } from 'node:fs';
import { describeFault, MAX_RECORD_BYTES, verifyRecord } from '../../shared/record/index.js';
import type { Fault, RecordedGame, Verdict } from '../../shared/record/index.js';
import { printable } from '../../shared/common/text.js';
import { fairness } from '../games/secrets.js';
import { StartupError } from '../platform/errors.js';
import { Output } from './output.js';

/** What a command prints. A lone game has no heading, and neither `refused` nor `totals` is printed for it. */
export interface Format {
  game(game: RecordedGame, heading: string | null): string;
  refused(fault: Fault, heading: string): string;
  totals(count: number, refused: number): string;
  /** Whether each game is slow enough to be worth sending by itself. */
  readonly unbuffered?: boolean;
}

export const textFormat = (report: (game: RecordedGame) => string): Format => ({
  game: (game, heading) => (heading === null ? report(game) : `${heading}\n${report(game)}\n`),
  refused: (_, heading) => `${heading}\nRefused\n\n`,
  totals: (count, refused) => `${count} games, ${refused} refused\n`,
});

const READ_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
async function readInput(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_RECORD_BYTES) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new StartupError(printable(`can't read ${path}: ${READ_ERRORS[code] ?? message}`));
  }
  return Buffer.concat(chunks);
}

function heading({ line, names: { white, black } }: Verdict, number: number): string {
  return `Game ${number}, line ${line}${white || black ? `: ${white ?? '?'} - ${black ?? '?'}` : ''}`;
}

/** Prints each game of a file, or of standard input for `-`, and returns the exit code. */
export async function printGames(path: string, format: Format): Promise<number> {
  const verdicts = verifyRecord(await readInput(path), fairness);
  const [out, errors] = [new Output(process.stdout), new Output(process.stderr)];
  let [count, refused] = [0, 0];
  // One verdict ahead, since a lone game needs no heading.
  for (let next = verdicts.next(); !next.done;) {
    const verdict = next.value;
    next = verdicts.next();
    const several = ++count > 1 || !next.done;
    if (verdict.ok) {
      await out.write(format.game(verdict.game, several ? heading(verdict, count) : null));
      if (format.unbuffered) await Promise.all([out.flush(), errors.flush()]);
      continue;
    }
    refused++;
    // Set now, for a reader such as `head` that ends the program early.
    process.exitCode = 1;
    if (several) await out.write(format.refused(verdict.fault, heading(verdict, count)));
    await errors.write(`rey-oculto: ${several ? `game ${count}, ` : ''}${describeFault(verdict.fault)}\n`);
  }
  if (count > 1) await out.write(format.totals(count, refused));
  await Promise.all([out.flush(), errors.flush()]);
  return refused > 0 ? 1 : 0;
}
