import { useState } from 'preact/hooks';
import { SIDES, THROWS, type Throw } from '../../../shared/rules/index.js';
import { Card } from '../../board/Card.js';
import { cardLabels } from '../../content/labels.js';
import { game as words } from '../../content/locales/game/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { room } from '../../content/locales/room/index.js';
import { throwSentence } from '../../content/words.js';
import { Peek } from '../../device/Peek.js';
import { randomItem } from '../../platform/random.js';
import { playSound } from '../../platform/sounds.js';
import { WhichSide } from '../../device/WhichSide.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { announce } from '../../ui/messages.js';
import { useTitle } from '../../ui/navigation.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { BigDice } from './BigDice.js';
import { beginTurn, checkmate, end, undoTurn, type WoodenGame } from './wooden-game.js';

export interface WoodenProps {
  readonly game: WoodenGame;
  readonly save: (game: WoodenGame) => void;
}

/** The phone beside the board: the throw of the side to move, and both cards face down. */
export function Companion({ game, save }: WoodenProps) {
  const { dice, next, turn, cards, crowned } = game;
  const [asking, setAsking] = useState<'mate' | 'end' | null>(null);
  // A double tap throws once.
  const guard = useDoubleTapGuard(game);
  const close = () => setAsking(null);
  useTitle(t('wooden.title'));

  const begin = (thrown: Throw | null) => {
    const after = beginTurn(game, thrown);
    const faces = after.turn?.faces;
    save(after);
    playSound(faces ? 'capture' : 'check');
    announce(faces ? throwSentence(next, faces, dice, crowned.includes(next)) : room('note.check'));
  };

  return (
    <div class="page device-page wooden">
      <h1 class="visually-hidden">{t('wooden.title')}</h1>
      {dice === 'off' ? <p class="panel">{t('wooden.noDice')}</p> : <BigDice game={game} />}
      {dice !== 'off' && (
        <div class="wooden-buttons" {...guard}>
          <button type="button" class="button primary large" onClick={() => begin(randomItem(THROWS))}>
            {t(`throw.${next}`)}
          </button>
          <button type="button" class="button" onClick={() => begin(null)}>
            {t(`check.${next}`)}
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={!turn || game.undone}
            onClick={() => save(undoTurn(game))}
          >
            {t('wooden.undo')}
          </button>
        </div>
      )}
      <div class="wooden-cards">
        {SIDES.map((side) => (
          <div key={side}>
            <span>{words(side)}</span>
            {crowned.includes(side) ? (
              <Card labels={cardLabels} side={side} card={cards[side]} fate="crowned" />
            ) : (
              <Peek side={side} fetchCard={() => cards[side]} />
            )}
          </div>
        ))}
      </div>
      <div class="wooden-buttons">
        <button type="button" class="button" onClick={() => setAsking('mate')}>
          {t('mate.do')}
        </button>
        <button type="button" class="button" onClick={() => setAsking('end')}>
          {t('wooden.end')}
        </button>
      </div>
      {asking === 'mate' && (
        <WhichSide
          title={t('mate.ask')}
          label={(side) => t(`mate.${side}`)}
          onChoose={(side) => save(checkmate(game, side))}
          onClose={close}
        >
          {t('mate.means')}
        </WhichSide>
      )}
      {asking === 'end' && (
        <ConfirmDialog
          title={t('wooden.endAsk')}
          action={t('wooden.end')}
          onConfirm={() => save(end(game, null))}
          onClose={close}
        >
          {t('wooden.endMeans')}
        </ConfirmDialog>
      )}
    </div>
  );
}
