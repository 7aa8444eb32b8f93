import { useCallback, useEffect } from 'preact/hooks';
import type { PageProps } from '../../platform/router.js';
import { room as t } from '../../content/locales/room/index.js';
import { notify } from '../../ui/messages.js';
import { DeadEnd } from '../../ui/navigation.js';
import { forgetSeat, seatIn } from '../../session/seats.js';
import { SocketSession } from '../../session/socket-session.js';
import { LiveGame, useGame } from '../../game/LiveGame.js';
import { useRecovery } from './recovery.js';

export default function RoomPage({ params: [id = ''] }: PageProps) {
  const recovering = useRecovery(id);
  const token = seatIn(id)?.token;
  const open = useCallback(() => new SocketSession(id, token), [id, token]);
  const controller = useGame(recovering ? null : open);

  const refusal = controller?.session.connection.refusal.value;
  useEffect(() => {
    if (refusal !== 'bad-token') return;
    notify(t('seat.lost'));
    forgetSeat(id);
  }, [id, refusal]);

  if (refusal && refusal !== 'bad-token') return <DeadEnd title={t('missing.title')} text={t('missing.text')} />;
  return <LiveGame controller={controller} />;
}
