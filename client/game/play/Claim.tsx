import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog.js';
import { announce } from '../../ui/messages.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { room as t } from '../../content/locales/room/index.js';
import type { GameController } from '../state/controller.js';

/** Lets the player claim the win from an opponent who has stopped playing. Its question goes if they come back. */
export function Claim({ controller }: { controller: GameController }) {
  const [asking, setAsking] = useState(false);
  useEffect(() => announce(t('claim.why')), []);

  const claim = () => {
    setAsking(false);
    void controller.send('claim', {});
  };

  return (
    <div class="note claim">
      <span>{t('claim.why')}</span>
      <button type="button" class="button primary" onClick={() => setAsking(true)}>
        {t('claim.do')}
      </button>
      {asking && (
        <Dialog title={t('claim.ask')} onClose={() => setAsking(false)}>
          <p>{t('claim.means')}</p>
          <div class="row">
            <SafeButton class="button primary" onClick={claim}>
              {t('claim.do')}
            </SafeButton>
            <SafeButton class="button" onClick={() => setAsking(false)}>
              {t('claim.wait')}
            </SafeButton>
          </div>
        </Dialog>
      )}
    </div>
  );
}
