import './device.css';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { opponent, Position, type Card as CardName, type Side, type Square } from '../../shared/rules/index.js';
import { Board } from '../board/Board.js';
import { Card } from '../board/Card.js';
import { showPosition } from '../../shared/art/squares.js';
import { boardLabels, cardLabels } from '../content/labels.js';
import { game } from '../content/locales/game/index.js';
import { local as t } from '../content/locales/local/index.js';
import { room } from '../content/locales/room/index.js';
import { isolate } from '../content/words.js';
import { CardForm } from '../game/preparation/CardForm.js';
import { tabVisible } from '../platform/visibility.js';
import { useTitle } from '../ui/navigation.js';
import { useDoubleTapGuard } from '../ui/presses.js';
import { SafeButton } from '../ui/SafeButton.js';

interface HandoverProps {
  readonly side: Side;
  readonly name?: string | null;
  readonly onChoose: (card: CardName) => void;
  /** Leaves for the form that starts a game. */
  readonly onNew: () => void;
}

/** One player's choice of a card, behind a screen that asks for the device to be handed over. Key it by the side. */
export function Handover({ side, name, onChoose, onNew }: HandoverProps) {
  const [alone, setAlone] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const { onClickCapture } = useDoubleTapGuard(alone);
  const title = name ? t('hand.named', { name: isolate(name) }) : t(`hand.${side}`);

  useTitle(room('choose.title'));
  // Whoever wakes the device may not be the one who was choosing.
  useLayoutEffect(() => setAlone(false), [tabVisible.value]);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [alone]);

  return (
    <div class="page device-page" onClickCapture={onClickCapture}>
      {alone ? (
        <>
          <h1 ref={heading} tabIndex={-1} class="visually-hidden">
            {name ?? game(side)}
          </h1>
          <SecretChoice side={side} onChoose={onChoose} />
        </>
      ) : (
        <div class="handover">
          <Card labels={cardLabels} side={side} card={null} />
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <p>{t(`hand.away.${opponent(side)}`)}</p>
          <SafeButton class="button primary large" onClick={() => setAlone(true)}>
            {t('hand.ready')}
          </SafeButton>
          <p class="hint">{t('hand.peek')}</p>
          <SafeButton mayMove class="button" onClick={onNew}>
            {t('back')}
          </SafeButton>
        </div>
      )}
    </div>
  );
}

function SecretChoice({ side, onChoose }: Pick<HandoverProps, 'side' | 'onChoose'>) {
  const picked = useSignal<CardName | null>(null);
  // The page's own announcer would keep the card's name after this screen has gone.
  const [said, say] = useState('');
  const position = Position.initial;
  const sealed = picked.value && position.piece(side, picked.value)?.square;

  const pick = (square: Square) => {
    const piece = position.pieceAt(square);
    if (piece?.side === side && piece.name !== 'Ke') picked.value = piece.name;
  };

  return (
    <div class="secret-choice">
      <div class="panel preparation">
        <CardForm side={side} position={position} picked={picked} say={say} onChoose={onChoose} />
      </div>
      <Board
        labels={boardLabels}
        {...showPosition(position)}
        orientation={side}
        sealed={sealed ? [sealed] : []}
        onPick={pick}
      />
      <p class="visually-hidden" role="status">
        {said}
      </p>
    </div>
  );
}
