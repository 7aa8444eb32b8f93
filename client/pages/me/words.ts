import type { ShownRating, Stats } from '../../../shared/protocol/index.js';
import { game } from '../../content/locales/game/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { language } from '../../platform/language.js';

export const opponentName = ({ name, bot }: Stats['scores'][number]['opponent']): string =>
  bot ? game('player.bot', { level: bot }) : (name ?? t('anonymous'));

/** "1662?" while it is provisional. */
export const ratingText = ({ value, provisional }: ShownRating): string =>
  `${Math.round(value)}${provisional ? '?' : ''}`;

export const changeText = (change: number): string =>
  Math.round(change).toLocaleString(language.value, { signDisplay: 'exceptZero' }).replace('-', '−');

/** In the reader's own time, and as their region writes it if the page is in their language. */
export function dateText(at: number, options: Intl.DateTimeFormatOptions): string {
  const locale = navigator.languages.find((tag) => tag.split('-')[0] === language.value) ?? language.value;
  return new Date(at).toLocaleString(locale, options);
}
