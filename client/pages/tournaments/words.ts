import { DAY_MS } from '../../../shared/protocol/constants.js';
import type { Pairing, System, TournamentView } from '../../../shared/protocol/index.js';
import { distinctNames } from '../../../shared/tournament/names.js';
import { common } from '../../content/locales/common/index.js';
import { game } from '../../content/locales/game/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { paceName } from '../../content/slow-words.js';
import { scoreText } from '../../content/words.js';
import { goesByRounds } from '../../game/tournament/rounds.js';
import { language } from '../../platform/language.js';
import type { Failure } from '../../session/session.js';

export type NameOf = (player: string) => string;

export function namesIn({ standings }: TournamentView): NameOf {
  const unnamed = (number: number | '?') => t('player.unnamed', { number });
  const names = distinctNames(standings, unnamed);
  return (player) => names.get(player) ?? unnamed('?');
}

/** Whether Buchholz has a say in the places. */
export const usesBuchholz = ({ system, tieBreaks }: TournamentView): boolean =>
  system === 'swiss' || tieBreaks === 'plain';

export const kindText = ({
  system,
  together,
  classroom,
}: Pick<TournamentView, 'system' | 'together'> & { classroom?: boolean }): string =>
  t(`system.${classroom ? 'class' : together ? 'league' : system}`);

/** "2½" */
export const pointsText = (points: number): string =>
  Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;

export const tieBreakText = (value: number): string => value.toLocaleString(language.value);

/** What sets a result apart from one that was simply played, if anything does. */
export function resultNote({ score, forfeit, corrected, original }: Pairing): string | null {
  if (score === '*') return t('uncounted');
  if (original && original !== '*') return t('corrected.from', { score: scoreText(original) });
  return corrected ? t('corrected') : forfeit ? t('forfeit') : null;
}

const minutesText = (system: System, minutes: number): string =>
  system === 'arena' ? spanText(60 * minutes) : t('perRound', { time: spanText(60 * minutes) });

/** "Swiss · 5 rounds · Dice by piece · 5+3" */
export const termsText = (tournament: TournamentView): string =>
  [
    kindText(tournament),
    ...(goesByRounds(tournament) ? [t('rounds', { count: tournament.totalRounds })] : []),
    ...(tournament.minutes ? [minutesText(tournament.system, tournament.minutes)] : []),
    game(`setting.${tournament.dice}`),
    paceName(tournament),
    ...(tournament.chat ? [] : [t('noChat')]),
  ].join(' · ');

const UNITS = [
  ['week', 7 * DAY_MS],
  ['day', DAY_MS],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

const amount = (value: number, unit: string) =>
  value.toLocaleString(language.value, { style: 'unit', unit, unitDisplay: 'long' });

/** "3 minutes", in the largest unit that leaves nothing over. */
export function spanText(seconds: number): string {
  const ms = seconds * 1000;
  const [unit, size] = UNITS.find(([, size]) => ms >= size && ms % size === 0) ?? UNITS[4];
  return amount(ms / size, unit);
}

/** "2.5 hours", no more exactly than a guess deserves. */
export function estimateText(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= 1.5 * size) ?? UNITS[4];
  const step = unit === 'minute' ? 5 : unit === 'hour' ? 0.5 : 1;
  return amount(Math.ceil(ms / size / step) * step, unit);
}

/** The common sentences for these codes speak of a game. */
const REWORDED = ['bad-key', 'not-found', 'wrong-phase', 'too-soon'] as const;

export function failureText(code: Failure): string {
  const reworded = REWORDED.find((candidate) => candidate === code);
  return reworded ? t(`error.${reworded}`) : common(`error.${code}`);
}
