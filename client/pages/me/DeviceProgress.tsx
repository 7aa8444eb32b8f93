import { useState } from 'preact/hooks';
import { me as t } from '../../content/locales/me/index.js';
import { ensurePlayer } from '../../session/player.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { notify } from '../../ui/messages.js';
import { forgetTraining } from './account.js';
import { Section } from '../../session/Section.js';

/** For someone who has progress but no player: the way to a code, and to being forgotten. */
export function DeviceProgress({ onForgotten }: { onForgotten: () => void }) {
  const [asking, setAsking] = useState(false);
  const getCode = async () => (await ensurePlayer()) ?? notify(t('device.failed'));
  return (
    <Section title={t('data.title')}>
      <p>{t('device.text')}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => void getCode()}>
          {t('device.code')}
        </button>
        <button type="button" class="button" onClick={() => setAsking(true)}>
          {t('forget.open')}
        </button>
      </div>
      {asking && (
        <ConfirmDialog
          title={t('forget.title')}
          action={t('forget.action')}
          onClose={() => setAsking(false)}
          onConfirm={() => void forgetTraining().then(onForgotten)}
        >
          {t('device.forget')}
        </ConfirmDialog>
      )}
    </Section>
  );
}
