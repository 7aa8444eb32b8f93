import './figures.css';
import { useRef } from 'preact/hooks';
import type { Card as CardName, Position, Side } from '../../shared/rules/index.js';
import { fileOf, kindOf, TINCTURES } from '../../shared/art/badges.js';
import { CROSS, CROWN } from '../../shared/art/emblems.js';
import { PIECES } from '../../shared/art/pieces.js';
import type { CardLabels } from './labels.js';
import { Badge } from './Figure.js';
import { classes } from '../ui/classes.js';
import { Drawing } from '../ui/Drawing.js';

/** What has become of the piece that a card names. */
export type Fate = 'hidden' | 'crowned' | 'captured';

export function fateOf(position: Position, side: Side, card: CardName): Fate {
  const piece = position.piece(side, card);
  if (!piece) return 'captured';
  return piece.crowned ? 'crowned' : 'hidden';
}

interface CardProps {
  readonly labels: CardLabels;
  readonly side: Side;
  /** Null lays it face down, with nothing of its face in the page. */
  readonly card: CardName | null;
  readonly fate?: Fate;
  /** With it, the card of a promoted piece shows what that piece is now. */
  readonly position?: Position;
  /** Turns it over as it appears. */
  readonly turning?: boolean;
}

/** Its width is `--card-width`. It turns over when `card` stops being null. */
export function Card({ labels, side, card, fate = 'hidden', position, turning = false }: CardProps) {
  const wasDown = useRef(turning);
  wasDown.current ||= !card;
  const kind = card ? position?.piece(side, card)?.kind : undefined;
  return (
    <span
      class={classes('card', {
        'face-up': card,
        turning: card && wasDown.current,
        captured: card && fate === 'captured',
      })}
      role="img"
      aria-label={labels.card(card, kind)}
    >
      <span class="card-back">
        <Drawing art={CROSS} />
      </span>
      {card && (
        <span class="card-face" style={{ '--tincture': TINCTURES[fileOf(card)].field }}>
          <Drawing class="card-figure" art={PIECES[side][kind ?? kindOf(card)]} />
          {kind && kind !== kindOf(card) && <Drawing class="origin" art={PIECES[side].pawn} />}
          <Badge name={card} />
          {fate === 'crowned' && <Drawing class="card-crown" art={CROWN} />}
        </span>
      )}
    </span>
  );
}
