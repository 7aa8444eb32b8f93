import './figures.css';
import { useRef } from 'preact/hooks';
import type { Card as CardName, Side } from '../../shared/rules/index.js';
import { fileOf, kindOf, TINCTURES } from '../content/art/badges.js';
import { CROSS, CROWN } from '../content/art/emblems.js';
import { PIECES } from '../content/art/pieces.js';
import { game } from '../content/locales/game/index.js';
import { cardName } from '../content/words.js';
import { Badge } from './Badge.js';
import { classes } from './classes.js';
import { Drawing } from './Drawing.js';

interface CardProps {
  readonly side: Side;
  /** Null lays it face down, with nothing of its face in the page. */
  readonly card: CardName | null;
  readonly fate?: 'hidden' | 'crowned' | 'captured';
  /** Turns it over as it appears. */
  readonly turning?: boolean;
}

/** Its width is `--card-width`. It turns over when `card` comes. */
export function Card({ side, card, fate = 'hidden', turning = false }: CardProps) {
  const wasDown = useRef(turning);
  wasDown.current ||= !card;
  return (
    <span
      class={classes('card', {
        'face-up': card,
        turning: card && wasDown.current,
        captured: card && fate === 'captured',
      })}
      role="img"
      aria-label={card ? cardName(card) : game('card.faceDown')}
    >
      <span class="card-back">
        <Drawing art={CROSS} />
      </span>
      {card && (
        <span class="card-face" style={{ '--tincture': TINCTURES[fileOf(card)].field }}>
          <Drawing class="card-figure" art={PIECES[side][kindOf(card)]} />
          <Badge name={card} />
          {fate === 'crowned' && <Drawing class="card-crown" art={CROWN} />}
        </span>
      )}
    </span>
  );
}
