import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { TextDecoder } from 'node:util';

/** PowerShell and Notepad write UTF-16 with a byte-order mark; everything else here is UTF-8. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
}

/** The lines of standard input as they come, so that another program can ask one question at a time. */
export const inputLines = (): AsyncIterable<string> =>
  createInterface({ input: Readable.from(decode(process.stdin)), crlfDelay: Infinity });
