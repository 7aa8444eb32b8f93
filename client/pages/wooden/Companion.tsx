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
import { SafeButton } from '../../ui/SafeButton.js';
import { BigDice } from './BigDice.js';
import { Clocks } from './Clocks.js';
import { beginTurn, checkmate, doubtCrowning, end, isPaused, pause, resume, undoTurn } from './wooden-game.js';
import type { WoodenProps } from './wooden-game.js';

/** The phone beside the board: the throw of the side to move, the clocks, and both cards face down. */
export function Companion({ game, update }: WoodenProps) {
  const { dice, clock, cards, crowned } = game;
  const [asking, setAsking] = useState<'mate' | 'end' | null>(null);
  const ask = (question: 'mate' | 'end') => {
    update(pause);
    setAsking(question);
  };
  const close = () => setAsking(null);
  const countsTurns = dice !== 'off' || clock;
  useTitle(t('wooden.title'));

  return (
    <div class="page device-page wooden">
      <h1 class="visually-hidden">{t('wooden.title')}</h1>
      {countsTurns ? <BigDice game={game} /> : <p class="panel">{t('wooden.noDice')}</p>}
      {countsTurns && <TurnButtons game={game} update={update} />}
      {clock && <Clocks game={game} clock={clock} update={update} />}
      <div class="wooden-cards">
        {SIDES.map((side) => (
          <div key={side}>
            <span>{words(side)}</span>
            {crowned.includes(side) ? (
              <>
                <Card labels={cardLabels} side={side} card={cards[side]} fate="crowned" />
                <SafeButton mayMove class="play-on" onClick={() => update((now) => doubtCrowning(now, side))}>
                  {t('mate.undo')}
                </SafeButton>
              </>
            ) : (
              <Peek side={side} fetchCard={() => cards[side]} />
            )}
          </div>
        ))}
      </div>
      <div class="wooden-buttons">
        <button type="button" class="button" onClick={() => ask('mate')}>
          {t('mate.do')}
        </button>
        <button type="button" class="button" onClick={() => ask('end')}>
          {t('wooden.end')}
        </button>
      </div>
      {asking === 'mate' && (
        <WhichSide
          title={t('mate.ask')}
          label={(side) => t(`mate.${side}`)}
          onChoose={(side) => update((now) => checkmate(now, side))}
          onClose={close}
        >
          {t('mate.means')}
        </WhichSide>
      )}
      {asking === 'end' && (
        <ConfirmDialog
          title={t('wooden.endAsk')}
          action={t('wooden.end')}
          onConfirm={() => update((now) => end(now, null))}
          onClose={close}
        >
          {t('wooden.endMeans')}
        </ConfirmDialog>
      )}
    </div>
  );
}

function TurnButtons({ game, update }: WoodenProps) {
  const { dice, next, turn, undone, crowned } = game;
  const paused = isPaused(game);
  // A double tap throws once, and one that resumes the game throws nothing.
  const guard = useDoubleTapGuard(`${next} ${paused}`);

  const begin = (thrown: Throw | null) => {
    const faces = beginTurn(game, thrown).turn?.faces;
    update((now) => beginTurn(now, thrown));
    playSound(faces ? 'capture' : dice === 'off' ? 'move' : 'check');
    if (faces) announce(throwSentence(next, faces, dice, crowned.includes(next)));
    else announce(room(dice === 'off' ? `turn.${next}` : 'note.check'));
  };

  return (
    <div class="wooden-buttons" {...guard}>
      <button
        type="button"
        class="button primary large"
        onClick={() => (paused ? update(resume) : begin(dice === 'off' ? null : randomItem(THROWS)))}
      >
        {paused ? t('pause.resume') : t(dice === 'off' ? `begin.${next}` : `throw.${next}`)}
      </button>
      {dice !== 'off' && (
        <button type="button" class="button" aria-disabled={paused} onClick={() => paused || begin(null)}>
          {t(`check.${next}`)}
        </button>
      )}
      <button type="button" class="button" aria-disabled={!turn || undone} onClick={() => update(undoTurn)}>
        {t('wooden.undo')}
      </button>
    </div>
  );
}
