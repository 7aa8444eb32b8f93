import type { Stats } from '../../../shared/protocol/index.js';
import { game } from '../../content/locales/game/index.js';
import { levelName } from '../../content/words.js';
import { me as t } from '../../content/locales/me/index.js';

export const opponentName = ({ name, bot }: Stats['scores'][number]['opponent']): string =>
  bot ? game('player.bot', { level: levelName(bot) }) : (name ?? t('anonymous'));
