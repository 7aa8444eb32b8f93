import './guess-dialog.css';
import { CARDS, opponent, type Card, type Side, type Square } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import { Figure } from '../../board/Figure.js';
import { showPosition } from '../../../shared/art/squares.js';
import { boardLabels } from '../../content/labels.js';
import { guess as t } from '../../content/locales/guess/index.js';
import { room } from '../../content/locales/room/index.js';
import { cardName } from '../../content/words.js';
import { Dialog } from '../../ui/Dialog.js';
import { announce } from '../../ui/messages.js';
import type { TableProps } from '../state/controller.js';
import { markOf, setMark } from './marks.js';

export interface GuessDialogProps extends TableProps {
  readonly side: Side;
  readonly onClose: () => void;
}

/** A board of its own, so that a touch here is never a move. The captured pieces lie under it, as any may be the one. */
export function GuessDialog({ controller, state, side, onClose }: GuessDialogProps) {
  const { view, start, position } = state;
  const marked = markOf(view.id, side)?.card;
  const captured = CARDS.filter((card) => start.piece(side, card) && !position.piece(side, card));
  const suspect = marked && position.piece(side, marked);

  const mark = (card: Card | null) => {
    setMark(view.id, side, card, position.fullMoves);
    if (!controller.session.bothSides) announce(card ? t('marked', { card: cardName(card) }) : t('cleared'));
    onClose();
  };
  const pick = (square: Square) => {
    const piece = position.pieceAt(square);
    if (piece?.side === side && piece.name !== 'Ke') mark(piece.name);
  };

  return (
    <Dialog title={room(`guess.${side}`)} onClose={onClose}>
      <div class="guessing">
        <p class="hint">{t(controller.session.bothSides ? 'how.shared' : 'how')}</p>
        <Board
          labels={boardLabels}
          pieces={showPosition(position).pieces}
          orientation={controller.side ?? (controller.session.bothSides ? opponent(side) : 'white')}
          lit={CARDS.flatMap((card) => position.piece(side, card)?.square ?? [])}
          suspected={suspect ? [suspect.square] : []}
          onPick={pick}
        />
        {captured.length > 0 && (
          <div class="guess-captured" role="group" aria-label={t('captured')}>
            <span class="hint">{t('captured')}</span>
            {captured.map((card) => (
              <button
                key={card}
                type="button"
                aria-label={cardName(card)}
                aria-pressed={card === marked}
                onClick={() => mark(card)}
              >
                <Figure side={side} name={card} />
              </button>
            ))}
          </div>
        )}
        {marked && (
          <button type="button" class="button" onClick={() => mark(null)}>
            {t('clear')}
          </button>
        )}
      </div>
    </Dialog>
  );
}
