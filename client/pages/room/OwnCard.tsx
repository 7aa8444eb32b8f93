import type { Side } from '../../../shared/rules/index.js';
import { settings } from '../../platform/settings.js';
import { Card } from '../../components/Card.js';
import { Icon } from '../../components/Icon.js';
import { room as t } from '../../content/locales/room/index.js';
import { fateOf } from '../../table/ResultSummary.js';
import { cardName } from '../../content/words.js';
import type { Known } from './known.js';
import { visibleCard } from './status.js';

/** The player's card. Touching it lays it face down, and takes every trace of the secret off the screen. */
export function OwnCard({ known, side }: { known: Known; side: Side }) {
  const card = visibleCard(known, side);
  const fate = card ? fateOf(known.position, side, card) : 'hidden';
  const face = <Card side={side} card={card} fate={fate} />;
  if (fate === 'crowned') return <span class="own-card">{face}</span>;

  const label = card ? t(`secret.hide.${fate}`, { card: cardName(card) }) : t('secret.show');
  return (
    <button
      type="button"
      class="own-card"
      title={label}
      aria-label={label}
      onClick={() => (settings.showSecret.value = !card)}
    >
      {face}
      <Icon name={card ? 'eye-off' : 'eye'} />
    </button>
  );
}
