import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { SeatGrant } from '../../../shared/protocol/index.js';
import { storedInTab } from '../../platform/storage.js';
import { linkedToken } from '../../platform/urls.js';
import { notify, notifyFailure } from '../../ui/messages.js';
import { connection } from '../../content/locales/connection/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { backoff } from '../../session/retry.js';
import { identifySeat, keepSeat, seatIn } from '../../session/seats.js';

interface Recovery {
  /** A link's token, until its seat has been taken or turned down. */
  readonly token: string | undefined;
  /** The link's seat, if this browser holds the other side's. The player must say which to keep. */
  readonly otherSeat: SeatGrant | null;
  readonly dismiss: () => void;
}

/** Recovers the seat in the address, if it is a recovery link. The tab keeps the token until the server has answered. */
export function useRecovery(id: string): Recovery {
  const kept = useMemo(() => storedInTab<string | null>(`recovery:${id}`, null, (it) => typeof it === 'string'), [id]);
  const token = kept.value;
  const [identified, setIdentified] = useState<SeatGrant | null>(null);
  const dismiss = () => void (kept.value = null);

  useLayoutEffect(() => {
    const takeToken = () => {
      const linked = linkedToken();
      if (linked === undefined) return;
      kept.value = linked;
      // At once, so that whoever copies the address to share the game doesn't give the seat away.
      history.replaceState(null, '', location.pathname + location.search);
    };
    takeToken();
    addEventListener('hashchange', takeToken);
    return () => removeEventListener('hashchange', takeToken);
  }, [kept]);

  useLayoutEffect(() => {
    if (token === null) return undefined;
    let wanted = true;
    const ask = async (failures: number) => {
      const answer = await identifySeat(id, token);
      if (!wanted) return;
      if (answer.ok) {
        setIdentified(answer.value);
      } else if (answer.error.code === 'bad-token' || answer.error.code === 'not-found') {
        if (answer.error.code === 'bad-token') notify(t('recovery.bad'));
        else notifyFailure(answer.error.code);
        dismiss();
      } else {
        if (failures === 1) notify(connection('recovery.waiting'));
        setTimeout(() => wanted && void ask(failures + 1), backoff(failures));
      }
    };
    void ask(0);
    return () => void (wanted = false);
  }, [id, token]);

  const seat = identified?.token === token ? identified : null;
  const held = seatIn(id);
  const otherSeat = seat && held && held.side !== seat.side ? seat : null;
  useLayoutEffect(() => {
    if (!seat || otherSeat) return;
    keepSeat(seat);
    dismiss();
  }, [seat, otherSeat]);

  return { token: linkedToken() ?? token ?? undefined, otherSeat, dismiss };
}
