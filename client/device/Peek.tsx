import './peek.css';
import { useEffect, useState } from 'preact/hooks';
import type { Card as CardName, Position, Side } from '../../shared/rules/index.js';
import { Card, fateOf } from '../board/Card.js';
import { cardLabels } from '../content/labels.js';
import { game } from '../content/locales/game/index.js';
import { local as t } from '../content/locales/local/index.js';
import { room } from '../content/locales/room/index.js';
import { capitalize, currentName } from '../content/words.js';
import { Icon } from '../ui/Icon.js';
import { useHold } from './useHold.js';

interface PeekProps {
  readonly side: Side;
  readonly fetchCard: () => Promise<CardName | null> | CardName | null;
  /** With it, the peek also tells what has become of the piece. */
  readonly position?: Position;
}

/** A card that lies face down, and shows above its button for as long as that is held. */
export function Peek(props: PeekProps) {
  const { held, tapped, props: hold } = useHold();
  const label = t(`peek.${props.side}`);
  return (
    <span class={`peek ${props.side}`}>
      <button type="button" title={label} aria-label={label} {...hold}>
        <Card labels={cardLabels} side={props.side} card={null} />
        <Icon name="eye" />
      </button>
      <span role="status">
        {held && <Glimpse {...props} />}
        {tapped && <span class="glimpse how">{t('peek.how')}</span>}
      </span>
    </span>
  );
}

/** Its size is the same for every card and fate, since the other player may see its outline. */
function Glimpse({ side, fetchCard, position }: PeekProps) {
  const [card, setCard] = useState<CardName | null>(null);
  useEffect(() => void Promise.resolve(fetchCard()).then(setCard), []);
  if (!card) return null;
  const fate = position && fateOf(position, side, card);
  return (
    <span class="glimpse">
      <span aria-hidden="true">
        <Card labels={cardLabels} side={side} card={card} fate={fate} position={position} />
      </span>
      <span>
        <b>{capitalize(currentName(card, position?.piece(side, card)?.kind))}</b>{' '}
        {fate && (fate === 'captured' ? game('fate.captured') : room('end.standing'))}
      </span>
    </span>
  );
}
