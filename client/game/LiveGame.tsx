import './table.css';
import './live-game.css';
import { effect } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../shared/protocol/index.js';
import { common } from '../content/locales/common/index.js';
import { connection as words } from '../content/locales/connection/index.js';
import { room as t } from '../content/locales/room/index.js';
import { useModule } from '../platform/lazy.js';
import { notify, notifyFailure } from '../ui/messages.js';
import { DeadEnd } from '../ui/navigation.js';
import type { Failure, OnlineSession, Session } from '../session/session.js';
import { GameController, type Alerts, type OnlineProps } from './state/controller.js';
import { narrate } from './state/narrator.js';
import { useHeldClocks } from './players/held-clocks.js';
import { useSlowParts } from './slow/lazy.js';
import { OnlineTable } from './OnlineTable.js';
import { witness } from './proof/witness.js';

const notifyWhy = (text: string, code?: Failure) => notify(code ? `${text} ${common(`error.${code}`)}` : text);

const ALERTS: Alerts = {
  failed: notifyFailure,
  moveTakenBack: (code) => notifyWhy(t('move.takenBack'), code),
  messageReturned: (code) => notifyWhy(words('chat.returned'), code),
  rewound: () => notify(words('rewound')),
  unconfirmed: () => notify(words('unconfirmed')),
};

/**
 * Opens a session and keeps it until `open` changes, as it does when a seat is taken. The old controller is returned
 * until the new one has something to show, so that the table doesn't blink.
 */
export function useGame<S extends Session>(open: (() => S) | null): GameController<S> | null {
  const [controller, setController] = useState<GameController<S> | null>(null);

  useLayoutEffect(() => {
    if (!open) return undefined;
    const next = new GameController(open(), ALERTS);
    const connection = next.server?.connection;
    const stopNarrating = narrate(next);
    const stopWaiting = effect(() => {
      const ready = next.state.value ?? connection?.refusal.value ?? connection?.state.value === 'lost';
      if (ready) setController(next);
    });
    return () => {
      stopNarrating();
      stopWaiting();
      next.session.close();
    };
  }, [open]);

  return controller;
}

/** The table, under a notice for as long as the session is not connected. */
export function LiveGame({ controller }: { controller: GameController<OnlineSession> | null }) {
  const state = controller?.state.value;
  const parts = useSlowParts(state?.view);
  useHeldClocks(!controller?.connected || controller.session.presence.value?.stalled === true, state?.view);
  if (parts === 'failed') return <DeadEnd title={common('page.failed')} text={common('page.reload')} />;
  return (
    <>
      <h1 class="visually-hidden">{t('title')}</h1>
      <div role="status">
        <LinkNotice controller={controller} />
      </div>
      {controller && state && parts === 'ready' && <AnyTable controller={controller} state={state} />}
    </>
  );
}

function LinkNotice({ controller }: { controller: GameController<OnlineSession> | null }) {
  if (!controller) return <p class="link-state connecting">{t('connection.connecting')}</p>;
  const { connection, presence, unanswered } = controller.session;
  const status = connection.state.value;
  const timed = Boolean(controller.state.value?.view.clock?.running);
  if (status === 'open') {
    if (!presence.value?.stalled) return null;
    return (
      <p class="link-state">
        {words('stalled')}
        <small> {words('clocks.stopped')}</small>
      </p>
    );
  }
  const detail = unanswered.value.length > 0 ? words('waiting') : timed && words('clocks.unknown');
  return (
    <p class={`link-state ${status}`}>
      {t(`connection.${connection.crowded.value ? 'crowded' : status}`)}
      {status === 'lost' && detail && <small> {detail}</small>}
    </p>
  );
}

function AnyTable(props: OnlineProps) {
  const { view } = props.state;
  useLayoutEffect(() => witness(view), [view]);
  return view.tournament ? <LazyTournamentTable {...props} fixture={view.tournament} /> : <OnlineTable {...props} />;
}

function LazyTournamentTable(props: OnlineProps & { fixture: NonNullable<View['tournament']> }) {
  const module = useModule(() => import('./TournamentTable.js'));
  if (module === 'failed') return <DeadEnd title={common('page.failed')} text={common('page.reload')} />;
  return module && <module.TournamentTable {...props} />;
}
