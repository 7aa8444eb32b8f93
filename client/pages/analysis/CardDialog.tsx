import { CARDS, type Card as CardName, type Position, type Side } from '../../../shared/rules/index.js';
import { Card, fateOf } from '../../board/Card.js';
import { cardLabels } from '../../content/labels.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { game } from '../../content/locales/game/index.js';
import { Dialog } from '../../ui/Dialog.js';

interface CardDialogProps {
  readonly side: Side;
  readonly card: CardName | null;
  readonly position: Position;
  /** Whether a checkmate waits for this card. */
  readonly needed: boolean;
  readonly onSet: (card: CardName | null) => void;
  readonly onClose: () => void;
}

/** Sets a side's card or leaves it open. Unlike before a game, it may name a piece that has been captured. */
export function CardDialog({ side, card, position, needed, onSet, onClose }: CardDialogProps) {
  const set = (chosen: CardName | null) => {
    onClose();
    onSet(chosen);
  };
  return (
    <Dialog title={t(`card.${side}`)} onClose={onClose}>
      <p>{t(!needed ? 'card.hint' : side === position.turn ? 'mate.loser' : 'mate.winner')}</p>
      <div class="picks cards">
        {CARDS.map((name) => {
          const fate = fateOf(position, side, name);
          return (
            <button key={name} type="button" data-card={name} aria-pressed={name === card} onClick={() => set(name)}>
              <Card labels={cardLabels} side={side} card={name} position={position} fate={fate} />
              {fate === 'captured' && <span class="visually-hidden">{game('fate.captured')}</span>}
            </button>
          );
        })}
      </div>
      <button type="button" class="button" onClick={() => set(null)}>
        {t('card.leaveOpen')}
      </button>
    </Dialog>
  );
}
