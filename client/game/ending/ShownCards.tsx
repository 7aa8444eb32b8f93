import './result.css';
import { SIDES, type BySide, type Card as CardName, type Side, type Step } from '../../../shared/rules/index.js';
import { Card, fateOf } from '../../board/Card.js';
import { classes } from '../../ui/classes.js';
import { cardLabels } from '../../content/labels.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { capitalize, cardName, currentName } from '../../content/words.js';
import { markOf } from '../guess/marks.js';
import { fallOf } from '../history/history.js';
import { Explained } from './Explained.js';
import { WHEN } from './explanation.js';

interface ShownCardsProps {
  readonly cards: BySide<CardName | null>;
  readonly steps: readonly Step[];
  /** The cards are shown as they stood after this many turns: by default, at the end. */
  readonly ply?: number;
  /** With the game's id, each card says how the viewer's guess at it came out. */
  readonly gameId?: string;
  readonly you?: Side | null;
  readonly winner?: Side | null;
  /** Turns them over as they appear. */
  readonly turning?: boolean;
  /** With it, a captured card links to the turn in which it fell. */
  readonly onTurn?: (ply: number) => void;
}

/** Both cards, face up, with what became of them. */
export function ShownCards({
  cards,
  steps,
  ply = steps.length,
  gameId,
  you,
  winner,
  turning,
  onTurn,
}: ShownCardsProps) {
  const position = steps[ply - 1]?.after ?? steps[0]?.before;
  return (
    <div class="result-cards">
      {SIDES.map((side) => {
        const card = cards[side];
        if (!card) return null;
        const fate = position ? fateOf(position, side, card) : 'hidden';
        const fall = fate === 'captured' ? fallOf(steps, side, card) : null;
        const mark = gameId && markOf(gameId, side);
        return (
          <figure key={side} class={classes('shown-card', { own: side === you, victor: side === winner && !fall })}>
            <Card labels={cardLabels} side={side} card={card} fate={fate} position={position} turning={turning} />
            <figcaption>
              <span>
                {game(side)}
                {side === you && ` ${t('seat.you')}`}
              </span>
              <b>{capitalize(currentName(card, position?.piece(side, card)?.kind))}</b>
              <span>
                {fall && onTurn ? (
                  <Explained text={t('end.fell', { when: WHEN })} fall={fall} onTurn={onTurn} />
                ) : fate === 'hidden' && ply < steps.length ? (
                  t('end.standing')
                ) : (
                  game(`fate.${fate}`)
                )}
              </span>
              {mark && (
                <span class="guessed">
                  {mark.card === card
                    ? t('guess.right', { number: mark.since })
                    : t('guess.wrong', { card: cardName(mark.card), number: mark.since })}
                </span>
              )}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
