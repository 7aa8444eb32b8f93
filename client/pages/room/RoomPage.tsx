import { useCallback, useEffect, useState } from 'preact/hooks';
import { keepForOffline } from '../../platform/offline.js';
import type { PageProps } from '../../platform/router.js';
import { room as t } from '../../content/locales/room/index.js';
import { notify } from '../../ui/messages.js';
import { DeadEnd } from '../../ui/navigation.js';
import { awaitsRematch, collectRematches, forgetSeat, seatIn } from '../../session/seats.js';
import { openSession } from '../../session/ahead.js';
import { LiveGame, useGame } from '../../game/LiveGame.js';
import { useRecovery } from './recovery.js';
import { SeatSwitch } from './SeatSwitch.js';

export default function RoomPage({ params: [id = ''] }: PageProps) {
  const recovery = useRecovery(id);
  const collecting = useRematchSeats();
  const token = seatIn(id)?.token;
  const open = useCallback(() => openSession(id, token), [id, token]);
  const controller = useGame(!token && (recovery.pending || collecting) ? null : open);

  const shown = controller !== null;
  useEffect(() => {
    if (shown) keepForOffline();
  }, [shown]);

  const refusal = controller?.session.connection.refusal.value;
  useEffect(() => {
    if (refusal !== 'bad-token') return;
    notify(t('seat.lost'));
    forgetSeat(id);
  }, [id, refusal]);

  if (refusal && refusal !== 'bad-token') return <DeadEnd title={t('missing.title')} text={t('missing.text')} />;
  return (
    <>
      <LiveGame controller={controller} />
      {recovery.otherSeat && <SeatSwitch to={recovery.otherSeat} onDone={recovery.dismiss} />}
    </>
  );
}

/** This room may be a rematch that the visitor offered. Returns whether that is still being found out. */
function useRematchSeats(): boolean {
  const [busy, setBusy] = useState(awaitsRematch);
  useEffect(() => void collectRematches().then(() => setBusy(false)), []);
  return busy;
}
