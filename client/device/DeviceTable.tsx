import './device.css';
import { useCallback } from 'preact/hooks';
import { recordFileName } from '../../shared/record/file-name.js';
import { local as t } from '../content/locales/local/index.js';
import { room } from '../content/locales/room/index.js';
import { useGame } from '../game/LiveGame.js';
import { GameTerms } from '../game/sharing/About.js';
import type { GameController } from '../game/state/controller.js';
import type { TableSlots } from '../game/state/slots.js';
import { Table } from '../game/Table.js';
import { LocalSession } from '../local/local-session.js';
import type { Setup } from '../local/setup.js';
import { recordOf } from '../game/sharing/record.js';
import { saveFile } from '../platform/download.js';
import { SafeButton } from '../ui/SafeButton.js';
import type { GameProps } from './DevicePage.js';
import { PastGames } from './PastGames.js';

/** The device's game as the table sees it; null for a moment at first. */
export function useLocalGame({ device, game }: GameProps): GameController | null {
  return useGame(useCallback(() => new LocalSession(device, game.view), [device, game.view.id]));
}

interface DeviceTableProps extends GameProps {
  readonly controller: GameController | null;
  readonly slots: TableSlots;
  /** The button that starts the next game, once this one is over. */
  readonly again: { readonly label: string; readonly setup: Setup };
}

/** The online table, with the device's own record and ways onward. */
export function DeviceTable({ controller, device, game, slots, again, onAgain, onNew }: DeviceTableProps) {
  const state = controller?.state.value;
  if (!controller || !state) return null;
  const { view, setup } = game;
  const kind = setup.computer ? 'practice' : 'local';
  const newGame = (
    <button type="button" class="button" onClick={onNew}>
      {room('newGame')}
    </button>
  );

  const next = (
    <>
      <SafeButton mayMove class="button primary" onClick={() => onAgain(again.setup)}>
        {again.label}
      </SafeButton>
      {newGame}
    </>
  );
  const about = (
    <>
      <section class="panel stack about">
        <GameTerms view={view} />
        <p class="hint">{t(`${kind}.about`)}</p>
        {slots.about}
        <div class="row">
          {view.phase !== 'choosing' && (
            <button type="button" class="button" onClick={() => saveFile(recordFileName(view), recordOf(view))}>
              {room('about.download')}
            </button>
          )}
          {!view.result && newGame}
        </div>
      </section>
      <PastGames device={device} />
    </>
  );

  return (
    <>
      <h1 class="visually-hidden">{t(`${kind}.title`)}</h1>
      <Table controller={controller} state={state} slots={{ ...slots, next, about, record: () => recordOf(view) }} />
    </>
  );
}
