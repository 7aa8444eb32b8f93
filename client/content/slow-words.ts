/** The words for slow and rated games. They are apart from `words.ts` so that other games' rooms need not load them. */
import { DAY_MS } from '../../shared/protocol/constants.js';
import type { LobbyEntry, MyGame, ShownRating, TournamentView, View } from '../../shared/protocol/index.js';
import { language } from '../platform/language.js';
import { slow as t } from './locales/slow/index.js';
import { clockName } from './words.js';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** "3 days a move · rated", or "5+3" */
export function paceName({ clock, days, rated }: View | LobbyEntry | MyGame | TournamentView): string {
  const pace = days ? t('days', { count: days }) : clockName(clock);
  return rated ? `${pace} · ${t('rated')}` : pace;
}

/** "2 days left". It rounds down, except that a turn's first minutes don't take off a whole day or hour. */
export function timeLeft(ms: number): string {
  const generous = ms + 2 * MINUTE_MS;
  if (generous >= 2 * DAY_MS) return t('left.days', { count: Math.floor(generous / DAY_MS) });
  if (ms >= 2 * HOUR_MS) return t('left.hours', { count: Math.floor(generous / HOUR_MS) });
  return ms >= MINUTE_MS ? t('left.minutes', { count: Math.floor(ms / MINUTE_MS) }) : t('left.none');
}

/** In the reader's time zone, and as their region writes the page's language. */
export function dateText(at: number, options: Intl.DateTimeFormatOptions): string {
  const locale = navigator.languages.find((tag) => tag.split('-')[0] === language.value) ?? language.value;
  return new Date(at).toLocaleString(locale, options);
}

/** "Mon 28 Dec, 14:30" */
export const startText = (at: number): string =>
  dateText(at, { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });

export const untilText = (deadline: number): string => t('until', { time: startText(deadline) });

/** "1500?" while it is provisional. */
export const ratingText = ({ value, provisional }: ShownRating): string =>
  `${Math.round(value)}${provisional ? '?' : ''}`;

export const ratingLabel = ({ value, provisional }: ShownRating): string =>
  t(provisional ? 'rating.provisional' : 'rating', { value: Math.round(value) });

export function changeText(change: number): string {
  const points = Math.round(change);
  return `${points > 0 ? '+' : points < 0 ? '−' : '±'}${Math.abs(points)}`;
}
