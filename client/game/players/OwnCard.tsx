import type { Side } from '../../../shared/rules/index.js';
import { settings } from '../../platform/settings.js';
import { Card, fateOf } from '../../board/Card.js';
import { Icon } from '../../ui/Icon.js';
import { room as t } from '../../content/locales/room/index.js';
import { cardName } from '../../content/words.js';
import type { GameState } from '../state/game-state.js';
import { visibleCard } from '../state/status.js';
import { cardLabels } from '../../content/labels.js';

/** The player's card. Touching it lays it face down, and takes every trace of the secret off the screen. */
export function OwnCard({ state, side }: { state: GameState; side: Side }) {
  const card = visibleCard(state, side);
  const fate = card ? fateOf(state.position, side, card) : 'hidden';
  const face = <Card labels={cardLabels} side={side} card={card} fate={fate} position={state.position} />;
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
