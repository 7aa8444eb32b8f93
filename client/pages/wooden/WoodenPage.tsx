import './wooden.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SIDES, withSide } from '../../../shared/rules/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { room } from '../../content/locales/room/index.js';
import { Handover } from '../../device/Handover.js';
import { NotKept, SetupForm } from '../../device/SetupForm.js';
import { useWakeLock } from '../../device/useWakeLock.js';
import { ClockField } from '../../game/terms/ClockField.js';
import { DiceField, MoreOptions } from '../../game/terms/fields.js';
import { storedTerms } from '../../game/terms/stored-terms.js';
import { requestPersistentStorage } from '../../platform/persistence.js';
import { randomHex } from '../../platform/random.js';
import { stored } from '../../platform/storage.js';
import { PdfLinks } from '../../ui/PdfLinks.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { Companion } from './Companion.js';
import { Finished, Mated } from './Reveals.js';
import { changeAt, isWoodenGame, newGame, type Change, type WoodenGame } from './wooden-game.js';

const { dice, clock } = storedTerms('wooden');
const kept = stored<WoodenGame | null>('wooden-game', null, isWoodenGame);

function update(change: Change): void {
  const game = kept.peek();
  if (game) kept.value = changeAt(game, Date.now(), change);
}

export default function WoodenPage() {
  const game = kept.value;
  const [atForm, setAtForm] = useState(!game || game.over);
  const chooser = game && SIDES.find((side) => !game.cards[side]);
  const screen = atForm || !game ? 'form' : [chooser, game.mated, game.over].join();
  const { onClickCapture } = useDoubleTapGuard(screen);
  const toForm = () => setAtForm(true);

  useWakeLock(!atForm && game?.over === false);
  useLayoutEffect(() => scrollTo(0, 0), [screen]);

  const start = () => {
    requestPersistentStorage();
    kept.value = newGame(randomHex(), dice.value, clock.value);
    setAtForm(false);
  };

  function content() {
    if (atForm || !game) {
      const status = chooser ? room('status.choosing') : '';
      return (
        <SetupForm
          kind="wooden"
          kept={game && { id: game.id, finished: game.over, status }}
          onContinue={() => setAtForm(false)}
          onStart={start}
          below={<PrintAndPlay />}
        >
          <ClockField clock={clock} />
          <MoreOptions dice={dice}>
            <DiceField dice={dice} />
          </MoreOptions>
        </SetupForm>
      );
    }
    if (chooser) {
      return (
        <Handover
          key={game.id + chooser}
          side={chooser}
          onChoose={(card) => update((now) => ({ ...now, cards: withSide(now.cards, chooser, card) }))}
          onNew={toForm}
        />
      );
    }
    if (game.over) return <Finished game={game} update={update} onNew={toForm} />;
    if (game.mated) return <Mated game={game} side={game.mated} update={update} />;
    return (
      <>
        <Companion game={game} update={update} />
        <div class="page device-page">
          <PrintAndPlay />
        </div>
      </>
    );
  }

  return (
    <div onClickCapture={onClickCapture}>
      {!kept.durable.value && <NotKept />}
      {content()}
    </div>
  );
}

function PrintAndPlay() {
  return (
    <section id="print" class="panel stack">
      <h2>{t('print.title')}</h2>
      <p class="hint">{t('wooden.badges')}</p>
      <p class="hint">{t('print.sheets')}</p>
      <PdfLinks />
    </section>
  );
}
