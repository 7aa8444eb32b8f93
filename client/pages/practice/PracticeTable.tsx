import { useState } from 'preact/hooks';
import { takeStep } from '../../../shared/rules/index.js';
import { arrowOf, Shapes } from '../../board/Shapes.js';
import { local as t } from '../../content/locales/local/index.js';
import { moveText } from '../../content/words.js';
import type { GameProps } from '../../device/DevicePage.js';
import { DeviceEnding, DeviceTable, useLocalGame } from '../../device/DeviceTable.js';
import { Actions } from '../../game/play/Actions.js';
import { Tray } from '../../game/play/Tray.js';
import type { CardPlace } from '../../game/players/Seat.js';
import { Column, Field } from '../../game/Table.js';
import { Icon, type IconName } from '../../ui/Icon.js';
import { announce } from '../../ui/messages.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { useComputer, useHint } from './useComputer.js';

/** The table against the computer, with a hint and takebacks unless they are switched off. */
export function PracticeTable(props: GameProps) {
  const { device, game } = props;
  const { view, setup } = game;
  const controller = useLocalGame(props);
  const { hint, askHint } = useHint(game);
  useComputer(device, game);
  const [takebacks, setTakebacks] = useState(0);
  // A double tap takes back one move.
  const guard = useDoubleTapGuard(takebacks);
  const state = controller?.state.value;
  if (!controller || !state) return null;

  const { position, steps } = state;
  const toMove = view.phase === 'playing' && position.turn === view.you && !controller.pendingMove.value;
  const hinted = toMove && controller.history.atEnd.value && hint?.move;

  const takeBack = async () => {
    setTakebacks(takebacks + 1);
    // A move that waits to be confirmed is the last one made.
    if (controller.pendingMove.value?.sent === false) controller.cancelMove();
    else if ((await device.act({ type: 'take-back' })).ok) announce(t('takeBack.done'));
  };
  const showHint = () => {
    controller.history.goTo(Infinity);
    askHint();
  };

  const actions = (
    <>
      {!setup.unaided && (
        <div class="actions helps" {...guard}>
          <Help icon="bulb" label={t('hint.do')} disabled={!toMove} onClick={showHint} />
          <Help
            icon="undo"
            label={t('takeBack.do')}
            disabled={!steps.some(({ piece }) => piece?.side === view.you)}
            onClick={() => void takeBack()}
          />
        </div>
      )}
      {!view.result && <Actions controller={controller} state={state} />}
    </>
  );
  const note = toMove && hint && (
    <p class="hinted" role="status">
      {hint.move
        ? t('hint.move', { move: moveText(takeStep(position, { move: hint.move, throw: view.throw }, view.cards)) })
        : t('hint.wait')}
    </p>
  );

  const card: CardPlace = (side, face) => (
    <>
      {side === view.you && <span class="practice-tag">{t('practice.title')}</span>}
      {face}
    </>
  );

  return (
    <div class="practice">
      <DeviceTable {...props} controller={controller} state={state}>
        {(table) => (
          <>
            <Field {...table} card={card} layer={hinted && <Shapes shapes={arrowOf(hinted)} />} />
            <Column {...table} actions={actions}>
              {state.view.result ? (
                <DeviceEnding {...props} {...table} again={t('again')} setup={setup} />
              ) : (
                <Tray {...table}>{note}</Tray>
              )}
            </Column>
          </>
        )}
      </DeviceTable>
    </div>
  );
}

function Help({
  icon,
  label,
  disabled,
  onClick,
}: {
  icon: IconName;
  label: string;
  disabled: boolean;
  onClick: () => void;
}) {
  return (
    <button type="button" class="icon-button" aria-disabled={disabled} onClick={disabled ? undefined : onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
