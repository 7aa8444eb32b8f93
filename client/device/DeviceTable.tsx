import './device.css';
import type { ComponentChildren } from 'preact';
import { useCallback } from 'preact/hooks';
import { recordFileName } from '../../shared/record/file-name.js';
import { local as t } from '../content/locales/local/index.js';
import { room } from '../content/locales/room/index.js';
import { Ending } from '../game/ending/Ending.js';
import { LazyProofPanel } from '../game/ending/LazyProofPanel.js';
import { useGame } from '../game/LiveGame.js';
import { Footer, Preparation } from '../game/preparation/Preparation.js';
import { GameTerms } from '../game/sharing/About.js';
import type { GameController } from '../game/state/controller.js';
import { Table, type FrameProps, type TableState } from '../game/Table.js';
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

/** The table, among the device's own panels. `about` goes under the game's terms. */
export function DeviceTable(props: GameProps & FrameProps & { about?: ComponentChildren }) {
  const { device, game, about, onNew, children } = props;
  const { view, setup } = game;
  const kind = setup.computer ? 'practice' : 'local';
  const terms = (
    <section class="panel stack about">
      <GameTerms view={view} />
      <p class="hint">{t(`${kind}.about`)}</p>
      {about}
      <div class="row">
        {view.phase !== 'choosing' && (
          <button type="button" class="button" onClick={() => saveFile(recordFileName(view), recordOf(view))}>
            {room('about.download')}
          </button>
        )}
        {!view.result && <NewGameButton onNew={onNew} />}
      </div>
    </section>
  );

  return (
    <>
      <h1 class="visually-hidden">{t(`${kind}.title`)}</h1>
      <Table {...props}>
        {(table) => (
          <>
            {table.beforePlay && <Preparation {...table} footer={<Footer {...table} />} />}
            {children(table)}
            {table.whole && (
              <div class="table-around">
                {table.state.view.result && <LazyProofPanel {...table} />}
                {terms}
                <PastGames device={device} />
              </div>
            )}
          </>
        )}
      </Table>
    </>
  );
}

/** Once the game is over: the button labelled `again` starts the next one, from `setup`. */
export function DeviceEnding(props: GameProps & TableState & { again: string; setup: Setup }) {
  const { view } = props.state;
  if (!view.result) return null;
  return (
    <Ending {...props} result={view.result} record={() => recordOf(view)} aided={!props.game.setup.unaided}>
      <SafeButton mayMove class="button primary" onClick={() => props.onAgain(props.setup)}>
        {props.again}
      </SafeButton>
      <NewGameButton onNew={props.onNew} />
    </Ending>
  );
}

function NewGameButton({ onNew }: Pick<GameProps, 'onNew'>) {
  return (
    <button type="button" class="button" onClick={onNew}>
      {room('newGame')}
    </button>
  );
}
