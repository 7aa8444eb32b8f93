import { useCallback, useEffect, useState } from 'preact/hooks';
import { markPageShown } from '../../platform/offline.js';
import type { PageProps } from '../../platform/router.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { notify } from '../../ui/messages.js';
import { DeadEnd } from '../../ui/navigation.js';
import { shutOut } from '../../session/player.js';
import { awaitsRematch, collectRematches, loseSeat, seatIn } from '../../session/seats.js';
import { SocketSession } from '../../session/socket-session.js';
import { LiveGame, useGame } from '../../game/LiveGame.js';
import { useRecovery } from './recovery.js';
import { SeatSwitch } from './SeatSwitch.js';

export default function RoomPage({ params: [id = ''] }: PageProps) {
  const recovery = useRecovery(id);
  const collecting = useRematchSeats();
  // A private link is tried at once, but replaces a seat that is held here only after it has been checked.
  const token = seatIn(id)?.token ?? recovery.token;
  const open = useCallback(() => new SocketSession(id, token), [id, token]);
  const controller = useGame(!token && collecting ? null : open);

  const shown = controller !== null;
  useEffect(() => {
    if (shown) markPageShown();
  }, [shown]);

  const refusal = controller?.session.connection.refusal.value;
  useEffect(() => {
    // The recovery itself reports a bad link.
    const seat = refusal === 'bad-token' && seatIn(id);
    if (seat) void loseSeat(seat).then(() => shutOut.peek() && notify(common('shutOut')));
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
