import type { View } from '../protocol/index.js';

/** A nickname's letters and digits: nothing that a file system, a shell or a header gives a meaning. */
const slug = (name: string | null | undefined): string =>
  (name?.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).join('-');

/** `rey-oculto_2026-01-31_Ana_vs_Pere_GAMEID.pgn`. Even with two nicknames of 3-byte letters it fits in 255 bytes. */
export function recordFileName({ id, date, players }: Pick<View, 'id' | 'date' | 'players'>): string {
  const [white, black] = [slug(players.white?.name), slug(players.black?.name)];
  const who = white || black ? [white || 'White', 'vs', black || 'Black'] : [];
  return `${['rey-oculto', date, ...who, id].join('_')}.pgn`;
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
