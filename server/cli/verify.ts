/** `verify`: games that hold go to standard output, and refusals to standard error. */
import { createReadStream } from 'node:fs';
import { describeFault, describeNote, MAX_RECORD_BYTES, verifyRecord } from '../../shared/record/index.js';
import type { RecordedGame, Verdict } from '../../shared/record/index.js';
import { printable } from '../../shared/common/text.js';
import { fairness } from '../games/secrets.js';
import { StartupError } from '../platform/errors.js';
import { UsageError, type CliCommand } from './command.js';
import { Output } from './output.js';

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

function proofLine({ proof, dice, turns }: RecordedGame): string {
  if (proof === 'none') return 'unproven (the record carries no fairness proof)';
  if (proof === 'incomplete') return 'unproven (the fairness proof is incomplete)';
  if (turns.length === 0) return 'valid (proven: the seed and any chosen card match their hashes)';
  const throws = dice === 'off' ? 'the Dice tag says that there were no throws' : 'every throw follows from them';
  return `valid (proven: the seed and both cards match their hashes, and ${throws})`;
}

function report(game: RecordedGame): string {
  const reason = game.reason ?? (game.score === '*' ? '(unfinished)' : '(no reason given)');
  const notes = game.notes.map((note) => `Note: ${describeNote(note)}\n`);
  return `FEN: ${game.fen}\nResult: ${game.score} ${reason}\nProof: ${proofLine(game)}\n${notes.join('')}`;
}

function heading({ line, names: { white, black } }: Verdict, number: number): string {
  return `Game ${number}, line ${line}${white || black ? `: ${white ?? '?'} - ${black ?? '?'}` : ''}`;
}

export const verify: CliCommand = async (args) => {
  const [path] = args;
  if (!path || args.length > 1) throw new UsageError('verify takes one FILE, or - for standard input');
  const verdicts = verifyRecord(await readInput(path), fairness);
  const [out, errors] = [new Output(process.stdout), new Output(process.stderr)];
  let [count, refused] = [0, 0];
  // One verdict ahead, since a lone game needs no heading.
  for (let next = verdicts.next(); !next.done;) {
    const verdict = next.value;
    next = verdicts.next();
    const several = ++count > 1 || !next.done;
    if (verdict.ok) {
      await out.write(several ? `${heading(verdict, count)}\n${report(verdict.game)}\n` : report(verdict.game));
      continue;
    }
    refused++;
    // Set now, for a reader such as `head` that ends the program early.
    process.exitCode = 1;
    if (several) await out.write(`${heading(verdict, count)}\nRefused\n\n`);
    await errors.write(`rey-oculto: ${several ? `game ${count}, ` : ''}${describeFault(verdict.fault)}\n`);
  }
  if (count > 1) await out.write(`${count} games, ${refused} refused\n`);
  await Promise.all([out.flush(), errors.flush()]);
  return refused > 0 ? 1 : 0;
};
