/** The strip under the board. Its height never changes, so the buttons below it stay under the finger. */
import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { SHAPE_COLORS, type ShapeColor } from '../../../shared/record/shapes.js';
import { allows } from '../../../shared/record/tree.js';
import { PASS, THROWS, type Move, type Side, type Throw } from '../../../shared/rules/index.js';
import { Dice } from '../../board/Dice.js';
import { PIECES } from '../../../shared/art/pieces.js';
import { diceLabels } from '../../content/labels.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { game } from '../../content/locales/game/index.js';
import { throwSentenceAt } from '../../content/words.js';
import { crowningNews } from '../../game/history/sentences.js';
import { randomItem } from '../../platform/random.js';
import { Drawing } from '../../ui/Drawing.js';
import { IconButton } from '../../ui/Icon.js';
import { useKeys } from '../../ui/keyboard.js';
import { announce } from '../../ui/messages.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import type { AnalysisProps } from './controller.js';
import { DiceDialog } from './DiceDialog.js';
import { resultText } from './words.js';

interface TurnTrayProps extends AnalysisProps {
  readonly choosing: Signal<Side | null>;
  readonly onMove: (move: Move) => void;
}

export function TurnTray({ controller, choosing, onMove }: TurnTrayProps) {
  const node = controller.node.value;
  const { result, cardNeeded } = node.game;
  const { turn, inCheck } = node.position;
  // A double tap must not pass for both sides.
  const guard = useDoubleTapGuard(node.position);
  const toMove = `${t(`turn.${turn}`)}${inCheck ? ` ${game('say.check')}` : ''}`;
  return (
    <div class="analysis-tray" {...guard}>
      {cardNeeded ? (
        <>
          <p>{t('mate.waits')}</p>
          <button type="button" class="button primary" onClick={() => (choosing.value = cardNeeded)}>
            {t(`card.${cardNeeded}`)}
          </button>
        </>
      ) : node.game.needsThrow ? (
        <Throwing controller={controller} status={toMove} onMove={onMove} />
      ) : (
        <p>{result ? <b>{resultText(result)}</b> : ((node.step && crowningNews(node.step)) ?? toMove)}</p>
      )}
    </div>
  );
}

function Throwing({ controller, status, onMove }: Omit<TurnTrayProps, 'choosing'> & { status: string }) {
  const [node, thrown] = [controller.node.value, controller.thrown.value];
  const { position } = node;
  const { dice } = controller.analysis.value;
  const [setting, setSetting] = useState(false);
  const [rolls, setRolls] = useState(0);
  const guard = useDoubleTapGuard(setting);

  const set = (faces: Throw | null) => {
    controller.setThrow(faces);
    if (faces) announce(throwSentenceAt(position, faces, dice));
  };
  const roll = () => {
    set(randomItem(THROWS));
    setRolls(rolls + 1);
  };
  useKeys({ t: roll, s: () => setSetting(true) });

  return (
    <div class="throwing" {...guard}>
      {!thrown && (
        <span class="side-to-move" role="img" aria-label={status} title={status}>
          <Drawing art={PIECES[position.turn].king} />
        </span>
      )}
      <button
        type="button"
        class={thrown ? 'thrown' : 'button'}
        title={t('dice.set')}
        aria-label={thrown ? `${t('dice.set')}. ${throwSentenceAt(position, thrown, dice)}` : undefined}
        onClick={() => setSetting(true)}
      >
        {thrown ? (
          <Dice
            key={rolls}
            labels={diceLabels}
            faces={thrown}
            position={position}
            setting={dice}
            roll={!!node.nextThrow}
          />
        ) : (
          t('dice.setShort')
        )}
      </button>
      {thrown && <IconButton icon="close" label={t('dice.none')} onClick={() => set(null)} />}
      {allows(node, { move: PASS, throw: thrown }) && (
        <button type="button" class={thrown ? 'button primary' : 'button'} onClick={() => onMove(PASS)}>
          {t('pass')}
        </button>
      )}
      <button type="button" class="button" onClick={roll}>
        {t('dice.throw')}
      </button>
      {setting && (
        <DiceDialog position={position} dice={dice} faces={thrown} onSet={set} onClose={() => setSetting(false)} />
      )}
    </div>
  );
}

export function PenTray({ controller, pen }: AnalysisProps & { pen: Signal<ShapeColor | null> }) {
  const blank = controller.node.value.shapes.length === 0;
  return (
    <div class="analysis-tray">
      <p class="hint">{t('pen.hint')}</p>
      <div class="inks" role="radiogroup" aria-label={t('pen.color')}>
        {SHAPE_COLORS.map((color) => (
          <label key={color} class={`ink swatch ${color}`}>
            <input
              type="radio"
              class="cover"
              name="ink"
              aria-label={t(`color.${color}`)}
              checked={pen.value === color}
              onChange={() => (pen.value = color)}
            />
          </label>
        ))}
      </div>
      <IconButton
        icon="erase"
        label={t('pen.clear')}
        disabled={blank}
        onClick={() => controller.annotate({ shapes: [] })}
      />
    </div>
  );
}
