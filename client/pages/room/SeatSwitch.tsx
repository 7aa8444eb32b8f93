import type { SeatGrant } from '../../../shared/protocol/index.js';
import { connection as t } from '../../content/locales/connection/index.js';
import { Dialog } from '../../ui/Dialog.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { keepSeat } from '../../session/seats.js';

/** Asks before the other side's private link replaces the seat that this browser holds. */
export function SeatSwitch({ to, onDone }: { to: SeatGrant; onDone: () => void }) {
  const switchSeat = () => {
    keepSeat(to);
    onDone();
  };
  return (
    <Dialog title={t('switch.title')} onClose={onDone}>
      <p>{t(`switch.${to.side}`)}</p>
      <p>{t('switch.means')}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={onDone}>
          {t('switch.keep')}
        </button>
        <SafeButton class="button" onClick={switchSeat}>
          {t('switch.do')}
        </SafeButton>
      </div>
    </Dialog>
  );
}
