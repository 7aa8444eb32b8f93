import './wooden.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SIDES, withSide } from '../../../shared/rules/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { room } from '../../content/locales/room/index.js';
import { pdfName } from '../../content/rulebook/book.js';
import { Handover } from '../../device/Handover.js';
import { NotKept, SetupForm } from '../../device/SetupForm.js';
import { useWakeLock } from '../../device/useWakeLock.js';
import { DiceField } from '../../game/terms/fields.js';
import { storedTerms } from '../../game/terms/stored-terms.js';
import { language } from '../../platform/language.js';
import { randomHex } from '../../platform/random.js';
import { stored } from '../../platform/storage.js';
import { siteUrl } from '../../platform/urls.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { Companion } from './Companion.js';
import { Finished, Mated } from './Reveals.js';
import { isWoodenGame, newGame, type WoodenGame } from './wooden-game.js';

const { dice } = storedTerms('wooden');
const kept = stored<WoodenGame | null>('wooden-game', null, isWoodenGame);
const durable = canStore();
const save = (game: WoodenGame) => void (kept.value = game);

/** Whether the browser lets the page write to its local storage. */
function canStore(): boolean {
  const key = 'rey-oculto:probe';
  try {
    localStorage.setItem(key, '1');
    localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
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
    save(newGame(randomHex(), dice.value));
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
          below={null}
        >
          <DiceField dice={dice} />
          <p class="hint">
            {t('wooden.badges')}{' '}
            <a href={siteUrl(`/${pdfName(language.value)}`)} download="">
              {t('wooden.sheets')}
            </a>
          </p>
        </SetupForm>
      );
    }
    if (chooser) {
      return (
        <Handover
          key={game.id + chooser}
          side={chooser}
          onChoose={(card) => save({ ...game, cards: withSide(game.cards, chooser, card) })}
          onNew={toForm}
        />
      );
    }
    if (game.over) return <Finished game={game} save={save} onNew={toForm} />;
    return game.mated ? <Mated game={game} side={game.mated} save={save} /> : <Companion game={game} save={save} />;
  }

  return (
    <div onClickCapture={onClickCapture}>
      {!durable && <NotKept />}
      {content()}
    </div>
  );
}
