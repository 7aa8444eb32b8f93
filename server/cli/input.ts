import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { TextDecoder } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** PowerShell and Notepad write UTF-16 with a byte-order mark. */
async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

/** The lines of standard input as they come, so that another program can ask one question at a time. */
export const inputLines = (): AsyncIterable<string> =>
  createInterface({ input: Readable.from(decode(process.stdin)), crlfDelay: Infinity });
