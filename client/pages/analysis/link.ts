/** The link that shares a board: its saved form as JSON, deflated. The stream's checksum gives a damaged link away. */
import { MAX_RECORD_BYTES } from '../../../shared/record/limits.js';
import { isSavedBoard, type SavedBoard } from './saved.js';

export async function packBoard(board: SavedBoard): Promise<string> {
  const deflated = new Blob([JSON.stringify(board)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  // Chat programs leave a last - or _ out of a link, so a letter closes it.
  return `${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}z`;
}

/** Null if the text is not all that `packBoard` wrote. Punctuation that a sentence has left on its end is no damage. */
export async function unpackBoard(text: string): Promise<SavedBoard | null> {
  const base64 = /^([\w-]+)z\W*$/.exec(text)?.[1];
  if (!base64) return null;
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    const board: unknown = await new Response(inflated.pipeThrough(limitTo(MAX_RECORD_BYTES))).json();
    return isSavedBoard(board) ? board : null;
  } catch {
    return null;
  }
}

function limitTo(bytes: number) {
  let left = bytes;
  return new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((left -= chunk.length) < 0) stream.error(new RangeError('too large'));
      else stream.enqueue(chunk);
    },
  });
}
