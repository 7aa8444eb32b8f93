import { SIDES, type Position } from '../../../shared/rules/index.js';
import { game } from '../../content/locales/game/index.js';
import { review as t } from '../../content/locales/review/index.js';
import { percent } from '../../content/percent.js';
import { cardName } from '../../content/words.js';
import type { Suspicions } from './useSuspicions.js';

/** Whom the engine suspected as a turn began. Its room is kept from the start, so that nothing moves. */
export function Suspects({ suspicions, position, ply }: { suspicions: Suspicions; position: Position; ply: number }) {
  const sides = SIDES.map((side) => {
    const suspect = suspicions?.[side].suspects[ply];
    const whom = suspect
      ? `${cardName(suspect.card)}, ${percent(suspect.chance)}`
      : t(position.isCrowned(side) ? 'suspects.known' : 'suspects.nobody');
    return t('suspects.side', { side: game(side), whom });
  });
  return <p class="hint suspects">{suspicions && `${t('suspects')} ${sides.join(' · ')}`}</p>;
}
