import './notify-prompt.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MS } from '../../shared/protocol/constants.js';
import { common } from '../content/locales/common/index.js';
import { push as t } from '../content/locales/push/index.js';
import { stored } from '../platform/storage.js';
import { SafeButton } from '../ui/SafeButton.js';
import { me } from './player.js';
import { usePush } from './usePush.js';

const QUIET_MS = 14 * DAY_MS;

const dismissedAt = stored('push-dismissed', 0, (value) => typeof value === 'number');

/**
 * Offers notifications, or says why there can be none. Show it when the player has begun to wait for someone.
 * It gives way to `otherwise` with no player, with notifications already on, and for two weeks after it was dismissed.
 */
export function NotifyPrompt({ otherwise }: { otherwise?: ComponentChildren }) {
  return me.value && Date.now() - dismissedAt.value > QUIET_MS ? <Offer otherwise={otherwise} /> : <>{otherwise}</>;
}

function Offer({ otherwise }: { otherwise: ComponentChildren }) {
  const { known, possible, on, busy, problem, turn } = usePush();
  const [asked, setAsked] = useState(false);
  if (!known) return null;
  if (on && !asked) return <>{otherwise}</>;
  const accept = () => {
    setAsked(true);
    void turn(true);
  };
  return (
    <div class="notify-prompt">
      <p role="status">{on ? t('done') : (problem ?? t('question'))}</p>
      {!on && (
        <div class="row">
          {possible && (
            <SafeButton class="button primary" mayMove aria-disabled={busy} onClick={accept}>
              {t('accept')}
            </SafeButton>
          )}
          <SafeButton class="button" mayMove onClick={() => (dismissedAt.value = Date.now())}>
            {possible ? t('decline') : common('close')}
          </SafeButton>
        </div>
      )}
    </div>
  );
}
