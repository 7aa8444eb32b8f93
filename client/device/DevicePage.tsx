import './device.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../content/locales/common/index.js';
import { local as t } from '../content/locales/local/index.js';
import { room } from '../content/locales/room/index.js';
import { resultHeadline } from '../content/words.js';
import type { Device } from '../local/device.js';
import type { ShownGame } from '../local/messages.js';
import type { GameKind, Setup } from '../local/setup.js';
import { storedInTab } from '../platform/storage.js';
import { notifyFailure } from '../ui/messages.js';
import { DeadEnd } from '../ui/navigation.js';
import { useDoubleTapGuard } from '../ui/presses.js';
import { PastGames } from './PastGames.js';
import { NotKept, SetupForm, type KeptGame } from './SetupForm.js';
import { useDevice } from './useDevice.js';
import { useWakeLock } from './useWakeLock.js';

/** The last game that this tab showed. Its ending is still there after a reload, or on the way back from its review. */
const shownHere = storedInTab('device-game', '', (value) => typeof value === 'string');

const clearFragment = () => history.replaceState(null, '', location.pathname + location.search);

export interface GameProps {
  readonly device: Device;
  readonly game: ShownGame;
  /** Starts another game at once, and the finished one joins the past games. */
  readonly onAgain: (setup: Setup) => void;
  /** Opens the form for a new game. */
  readonly onNew: () => void;
}

interface DevicePageProps {
  readonly kind: GameKind;
  /** The form's fields. */
  readonly fields: ComponentChildren;
  /** What the fields say now; null while they are in error. */
  readonly setup: () => Setup | null;
  /** Whether the address asks for a new game. `onSettled` is called once that is begun or declined. */
  readonly requested?: boolean;
  /** Whether that game begins without the form. The form still shows if an unfinished game is at stake. */
  readonly begin?: boolean;
  readonly onSettled?: () => void;
  readonly Game: (props: GameProps) => ComponentChildren;
}

/** The unfinished game that the device keeps, or else the form that starts one. */
export function DevicePage({
  kind,
  fields,
  setup,
  requested = false,
  begin = false,
  onSettled,
  Game,
}: DevicePageProps) {
  const device = useDevice(kind);
  const { game } = device;
  const [wantsNew, setWantsNew] = useState(false);
  const atTable = game && !wantsNew && !requested && (!game.view.result || shownHere.value === game.view.id);
  const screen = atTable ? game.view.id : 'form';
  const { onClickCapture } = useDoubleTapGuard(screen);

  useWakeLock(Boolean(atTable && game.view.phase === 'playing' && !game.paused));
  useLayoutEffect(() => {
    if (atTable) shownHere.value = game.view.id;
    scrollTo(0, 0);
  }, [screen]);

  // A finished game keeps its turn in the address, which must not outlast a takeback or a rematch.
  const inPlay = Boolean(atTable && !game.view.result);
  useLayoutEffect(() => {
    if (inPlay) clearFragment();
  }, [inPlay]);

  const toTable = () => {
    shownHere.value = device.game?.view.id ?? '';
    clearFragment();
    setWantsNew(false);
    onSettled?.();
  };
  const start = async (chosen: Setup | null, replacing: string | null = null) => {
    const answer = chosen && (await device.create(chosen, replacing));
    if (answer?.ok) toTable();
    else if (answer) notifyFailure(answer.error.code);
  };
  const toForm = () => {
    void device.act({ type: 'pause' });
    setWantsNew(true);
  };

  const atOnce = begin && (device.stored.value === null || game?.view.result) ? setup() : null;
  useLayoutEffect(() => void start(atOnce), [atOnce !== null]);

  if (device.failed.value) return <DeadEnd title={common('page.failed')} text={common('page.reload')} />;
  if (device.stored.value === undefined || atOnce) return null;

  return (
    <div class="device" onClickCapture={onClickCapture}>
      {!device.durable.value && <NotKept />}
      {atTable ? (
        <Game key={screen} device={device} game={game} onAgain={(next) => void start(next)} onNew={toForm} />
      ) : (
        <SetupForm
          kind={kind}
          kept={device.stored.value === 'unreadable' ? 'unreadable' : game && describe(game)}
          onContinue={toTable}
          onStart={(replacing) => start(setup(), replacing)}
          below={<PastGames device={device} />}
        >
          {fields}
        </SetupForm>
      )}
    </div>
  );
}

function describe({ view: { id, result, phase, fen } }: ShownGame): KeptGame {
  if (result) return { id, finished: true, status: resultHeadline(result) };
  const status = phase === 'playing' ? t('kept.move', { number: fen.split(' ').at(-1) ?? 1 }) : room('status.choosing');
  return { id, finished: false, status };
}
