/** A tournament as files: its games for a chess program, and its standings for a spreadsheet. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Language, TournamentView, View } from '../../shared/protocol/index.js';
import { distinctNames } from '../../shared/tournament/names.js';
import type { Games } from '../games/games.js';
import { Queue } from '../platform/queue.js';
import { skipDamaged } from './arbiter.js';

const loads = new Queue();

const UNNAMED: Record<Language, string> = { en: 'Player', es: 'Jugador', fr: 'Joueur', de: 'Teilnehmer' };

const namesIn = ({ standings }: TournamentView, language: Language) =>
  distinctNames(standings, (number) => `${UNNAMED[language]} ${number}`);

/**
 * Each game as a spectator knows it, by round and board, with the tags that the tournament gives it. All downloads
 * together load one per turn of the event loop.
 */
export async function* gamesIn(
  tournament: TournamentView,
  games: Games,
): AsyncGenerator<[View, Record<string, string>]> {
  const names = namesIn(tournament, 'en');
  for (const { gameId, white, black, score } of tournament.rounds.flat()) {
    if (!gameId) continue;
    const found = await loads.run(() => nextTurn().then(() => games.readOnce(gameId).catch(skipDamaged)));
    if (!found?.ok) continue;
    const view = found.value.viewFor('spectator', 0);
    const players = { White: names.get(white) ?? '?', Black: names.get(black ?? '') ?? '?' };
    // `Result` must stay the game's own, or the record would not verify.
    const countsOtherwise = score && score !== (view.result?.score ?? '*');
    yield [view, countsOtherwise ? { ...players, TournamentResult: score } : players];
  }
}

const HEADINGS: Record<Language, readonly [rank: string, name: string, points: string]> = {
  en: ['Rank', 'Name', 'Points'],
  es: ['Puesto', 'Nombre', 'Puntos'],
  fr: ['Rang', 'Nom', 'Points'],
  de: ['Platz', 'Name', 'Punkte'],
};

const GROUP: Record<Language, string> = { en: 'Group', es: 'Grupo', fr: 'Groupe', de: 'Gruppe' };

/** What a spreadsheet would turn into a number, a date, a time or a truth value, even in quotes. */
const LOOKS_LIKE_A_VALUE = /^(\P{L}*\d\P{L}*(e[+-]?\d+|[ap]m)?|true|false|wahr|falsch|vrai|faux|verdadero|falso)$/iu;

const SIGN = '[=+\\-@＝＋－＠]';

/**
 * Where a formula could begin. A spreadsheet that splits at another separator than ours ignores our quotes, so a cell may
 * start after any separator inside a name. A dash between two spaces would be a cell of its own, and harmless.
 */
const FORMULA_START = new RegExp(`(?<=(?:^|[,;:|])[\\s"]*)(?=${SIGN})|(?<=\\s"*)(?=${SIGN}(?!\\s))`, 'g');

function asText(name: string): string {
  const text = name.replace(FORMULA_START, "'");
  return LOOKS_LIKE_A_VALUE.test(name) && !text.startsWith("'") ? `'${text}` : text;
}

/** The byte order mark tells Excel that it is UTF-8. Where decimals take a comma, spreadsheets expect semicolons. */
export function standingsCsv(tournament: TournamentView, language: Language): string {
  const names = namesIn(tournament, language);
  const decimal = (value: number) => (language === 'en' ? value : String(value).replace('.', ','));
  const rows = tournament.standings.map(({ rank, player, points, buchholz, sonnebornBerger, group }) => [
    rank,
    asText(names.get(player) ?? ''),
    ...[points, buchholz, sonnebornBerger].map(decimal),
    ...(group ? [group] : []),
  ]);
  const ofGroups = tournament.standings.some(({ group }) => group) ? [GROUP[language]] : [];
  return stringify([[...HEADINGS[language], 'Buchholz', 'Sonneborn-Berger', ...ofGroups], ...rows], {
    bom: true,
    delimiter: language === 'en' ? ',' : ';',
    record_delimiter: 'windows',
    // A spreadsheet may split at the other separator too.
    quoted_match: /^(?!\d+,\d+$).*[,;]/,
  });
}
