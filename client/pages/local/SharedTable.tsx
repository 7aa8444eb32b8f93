import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { bySide, opponent, SIDES, type Side } from '../../../shared/rules/index.js';
import { Dice } from '../../board/Dice.js';
import { diceLabels } from '../../content/labels.js';
import { local as t } from '../../content/locales/local/index.js';
import { room } from '../../content/locales/room/index.js';
import type { GameProps } from '../../device/DevicePage.js';
import { DeviceEnding, DeviceTable, useLocalGame } from '../../device/DeviceTable.js';
import { Handover } from '../../device/Handover.js';
import { Peek } from '../../device/Peek.js';
import { Tray } from '../../game/play/Tray.js';
import { Column, Field } from '../../game/Table.js';
import { classes } from '../../ui/classes.js';
import { useTemporaryFocus } from '../../ui/keyboard.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { seating, SeatingField } from './seating.js';
import { SharedActions } from './SharedActions.js';

/** Two people's game: each chooses a card alone, and then they share a spectator's table. */
export function SharedTable(props: GameProps) {
  const { device, game, onNew } = props;
  const { view, setup, paused } = game;
  const controller = useLocalGame(props);
  const state = controller?.state.value;
  const chooser = view.phase === 'choosing' && SIDES.find((side) => view.proof.commitments[side] === null);
  // A double tap that chooses the last card, or that resumes the game, must not go on to the board.
  const { onClickCapture } = useDoubleTapGuard(chooser || paused);
  // The board doesn't flip once more as the game ends.
  const mover = useRef<Side>('white');
  if (state && !view.result) mover.current = state.position.turn;

  if (chooser) {
    return (
      <Handover
        key={chooser}
        side={chooser}
        name={view.players[chooser]?.name}
        onChoose={(card) => void device.act({ type: 'choose', side: chooser, card })}
        onNew={onNew}
      />
    );
  }
  if (!controller || !state) return null;

  const { position } = state;
  const facing = seating.value === 'facing';
  const swapped = { ...setup, names: bySide((side) => setup.names?.[opponent(side)] ?? '') };
  const card = (side: Side, face: ComponentChildren) => (
    <>
      {facing && view.throw && position.turn === side && (
        <span class="far-dice" aria-hidden="true">
          <Dice key={view.ply} labels={diceLabels} faces={view.throw} position={position} setting={view.dice} roll />
        </span>
      )}
      {view.cards[side] || view.result ? (
        face
      ) : (
        <Peek key={side} side={side} position={position} fetchCard={() => device.peek(side)} />
      )}
    </>
  );

  return (
    <div class={classes('shared-table', { facing: facing && !view.result })} onClickCapture={onClickCapture}>
      <DeviceTable
        {...props}
        controller={controller}
        state={state}
        own={facing ? 'white' : mover.current}
        about={!view.result && <SeatingField />}
      >
        {(table) => (
          <>
            <Field {...table} card={card}>
              {paused && <Paused onResume={() => void device.act({ type: 'resume' })} />}
            </Field>
            <Column {...table} actions={!view.result && <SharedActions device={device} game={game} />}>
              {state.view.result ? (
                <DeviceEnding {...props} {...table} again={room('rematch.do')} setup={swapped} />
              ) : (
                <Tray controller={controller} state={state} />
              )}
            </Column>
          </>
        )}
      </DeviceTable>
    </div>
  );
}

function Paused({ onResume }: { onResume: () => void }) {
  return (
    <div class="table-board paused">
      <div class="panel stack">
        <h2 id="paused">{t('pause.title')}</h2>
        <SafeButton
          ref={useTemporaryFocus()}
          mayMove
          class="button primary large"
          aria-describedby="paused"
          onClick={onResume}
        >
          {t('pause.resume')}
        </SafeButton>
      </div>
    </div>
  );
}
