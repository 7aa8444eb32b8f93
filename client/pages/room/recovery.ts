import { useLayoutEffect, useState } from 'preact/hooks';
import { notify } from '../../app/messages.js';
import { publicUrl, roomPath } from '../../platform/urls.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { recoverSeat } from '../../net/seats.js';

const FRAGMENT = '#seat=';

/** The token rides in the fragment, which browsers send to no server. */
export const recoveryLink = (id: string, token: string): string => publicUrl(roomPath(id)) + FRAGMENT + token;

/** Takes up the seat in the address, if there is one, and says whether that is still going on. */
export function useRecovery(id: string): boolean {
  const [busy, setBusy] = useState(location.hash.startsWith(FRAGMENT));

  useLayoutEffect(() => {
    const recover = () => {
      if (!location.hash.startsWith(FRAGMENT)) return;
      const token = location.hash.slice(FRAGMENT.length);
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
