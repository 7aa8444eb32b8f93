import { useLayoutEffect, useState } from 'preact/hooks';
import { notify } from '../../ui/messages.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { recoverSeat, RECOVERY_FRAGMENT } from '../../session/seats.js';

/** Recovers the seat in the address, if it is a recovery link. Returns whether that is still in progress. */
export function useRecovery(id: string): boolean {
  const [busy, setBusy] = useState(location.hash.startsWith(RECOVERY_FRAGMENT));

  useLayoutEffect(() => {
    const recover = () => {
      if (!location.hash.startsWith(RECOVERY_FRAGMENT)) return;
      const token = location.hash.slice(RECOVERY_FRAGMENT.length);
      // At once, so that whoever copies the address to share the game doesn't give the seat away.
      history.replaceState(null, '', location.pathname + location.search);
      void recoverSeat(id, token).then((answer) => {
        setBusy(false);
        if (answer.ok) return;
        notify(answer.error.code === 'bad-token' ? t('recovery.bad') : common(`error.${answer.error.code}`));
      });
    };
    recover();
    addEventListener('hashchange', recover);
    return () => removeEventListener('hashchange', recover);
  }, [id]);

  return busy;
}
