/** A tournament as files: its games for a chess program, and its standings for a spreadsheet. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Language, Pairing, TournamentView, View } from '../../shared/protocol/index.js';
import type { Games } from '../games/games.js';
import { Queue } from '../platform/queue.js';
import { skipDamaged } from './arbiter.js';

const loads = new Queue();

/** Each game as a spectator knows it, by round and board. All downloads together load one per turn of the event loop. */
export async function* gamesIn({ rounds }: TournamentView, games: Games): AsyncGenerator<[View, Pairing]> {
  for (const pairing of rounds.flat()) {
    const { gameId } = pairing;
    if (!gameId) continue;
    const found = await loads.run(() => nextTurn().then(() => games.readOnce(gameId).catch(skipDamaged)));
    if (found?.ok) yield [found.value.viewFor('spectator', 0), pairing];
  }
}

const HEADINGS: Record<Language, readonly [rank: string, name: string, points: string]> = {
  en: ['Rank', 'Name', 'Points'],
  es: ['Puesto', 'Nombre', 'Puntos'],
  fr: ['Rang', 'Nom', 'Points'],
  de: ['Platz', 'Name', 'Punkte'],
};

/** What a spreadsheet would turn into a number, a date, a time or a truth value, even in quotes. */
const LOOKS_LIKE_A_VALUE = /^(\P{L}*\d\P{L}*(e[+-]?\d+|[ap]m)?|true|false|wahr|falsch|vrai|faux|verdadero|falso)$/iu;

/** What it would run. */
const LOOKS_LIKE_A_FORMULA = /^[=+\-@＝＋－＠]/;

const asText = (name: string): string =>
  LOOKS_LIKE_A_FORMULA.test(name) || LOOKS_LIKE_A_VALUE.test(name) ? `'${name}` : name;

/** The byte order mark tells Excel that it is UTF-8. Where decimals take a comma, spreadsheets expect semicolons. */
export function standingsCsv({ standings }: TournamentView, language: Language): string {
  const decimal = (value: number) => (language === 'en' ? value : String(value).replace('.', ','));
  const rows = standings.map(({ rank, name, points, buchholz, sonnebornBerger }) => [
    rank,
    asText(name ?? ''),
    ...[points, buchholz, sonnebornBerger].map(decimal),
  ]);
  return stringify([[...HEADINGS[language], 'Buchholz', 'Sonneborn-Berger'], ...rows], {
    bom: true,
    delimiter: language === 'en' ? ',' : ';',
    record_delimiter: 'windows',
    // A spreadsheet may split at the other separator too.
    quoted_match: /^(?!\d+,\d+$).*[,;]/,
  });
}
