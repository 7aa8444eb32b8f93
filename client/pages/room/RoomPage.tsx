import '../../table/table.css';
import './room.css';
import { effect } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { DeadEnd } from '../../app/DeadEnd.js';
import { notify } from '../../app/messages.js';
import type { PageProps } from '../../platform/router.js';
import { room as t } from '../../content/locales/room/index.js';
import { forgetSeat, seatIn } from '../../net/seats.js';
import { narrate } from './narrator.js';
import { useRecovery } from './recovery.js';
import { Room } from './room.js';
import { Table } from './Table.js';

export default function RoomPage({ params: [id = ''] }: PageProps) {
  const recovering = useRecovery(id);
  const token = seatIn(id)?.token;
  const [room, setRoom] = useState<Room | null>(null);

  useLayoutEffect(() => {
    if (recovering) return undefined;
    const next = new Room(id, token);
    const stopNarrating = narrate(next);
    // Taking a seat opens a new line. The old table stays up until the new one has something to show.
    const stopWaiting = effect(() => {
      const ready = next.known.value ?? next.line.refusal.value ?? next.line.state.value === 'lost';
      if (ready) setRoom(next);
    });
    return () => {
      stopNarrating();
      stopWaiting();
      next.line.close();
    };
  }, [id, token, recovering]);

  const refusal = room?.line.refusal.value;
  useEffect(() => {
    if (refusal !== 'bad-token') return;
    notify(t('seat.lost'));
    forgetSeat(id);
  }, [id, refusal]);

  if (refusal && refusal !== 'bad-token') return <DeadEnd title={t('missing.title')} text={t('missing.text')} />;
  const known = room?.known.value;
  const link = room?.line.state.value ?? 'connecting';
  return (
    <>
      <h1 class="visually-hidden">{t('title')}</h1>
      <div role="status">
        {link !== 'open' && (
          <p class={`link-state ${link}`}>{t(room?.line.crowded.value ? 'link.crowded' : `link.${link}`)}</p>
        )}
      </div>
      {room && known && <Table room={room} known={known} />}
    </>
  );
}
