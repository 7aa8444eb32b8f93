import { recordedName } from './pgn.js';
import type { View } from '../protocol/index.js';

/** File systems allow 255 bytes in a name. Two of these leave room for the rest, and for a browser's " (1)". */
const MAX_SLUG_BYTES = 90;

const utf8 = new TextEncoder();

/** A name's letters and digits: nothing that a file system, a shell or a header gives a meaning. */
export function slug(name: string | null): string {
  const visible = (name ?? '').replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFC');
  const words = (visible.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).join('-');
  let kept = '';
  let bytes = 0;
  for (const [letter] of words.matchAll(/\P{M}\p{M}*/gu)) {
    bytes += utf8.encode(letter).length;
    if (bytes > MAX_SLUG_BYTES) break;
    kept += letter;
  }
  return kept.replace(/-$/, '');
}

/** `rey-oculto_2026-01-31_Ana_vs_Pere_GAMEID.pgn` */
export function recordFileName({ id, date, players }: Pick<View, 'id' | 'date' | 'players'>): string {
  const [white, black] = [slug(recordedName(players.white)), slug(recordedName(players.black))];
  const who = white || black ? [white || 'White', 'vs', black || 'Black'] : [];
  return `${['rey-oculto', date, ...who, id].filter(Boolean).join('_')}.pgn`;
}

/** The Content-Disposition of a download, with a name in ASCII for programs that read no other. */
export function attachment(fileName: string): string {
  const ascii = fileName
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.-]+/g, '-');
  const exact = ascii === fileName ? '' : `; filename*=UTF-8''${encodeURIComponent(fileName)}`;
  return `attachment; filename="${ascii}"${exact}`;
}
