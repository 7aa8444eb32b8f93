import { useState } from 'preact/hooks';
import { me as t } from '../../content/locales/me/index.js';
import { SharedLink } from '../../game/sharing/Sharing.js';
import { publicUrl } from '../../platform/urls.js';
import { pushWanted } from '../../session/player-storage.js';
import { renewPush } from '../../session/push.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { Dialog } from '../../ui/Dialog.js';
import { Icon } from '../../ui/Icon.js';
import { notifyFailure } from '../../ui/messages.js';
import { KEY_FRAGMENT, readKey, replaceKey } from './account.js';
import { Section } from './Section.js';
import { CodeForm } from './SignIn.js';
import type { SignIn } from './useSignIn.js';

export function Devices({ signIn }: { signIn: SignIn }) {
  const [shown, setShown] = useState<{ key: string; replaced: boolean } | null>(null);
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);

  const show = async (replaced: boolean) => {
    if (busy) return;
    setBusy(true);
    const answer = await (replaced ? replaceKey() : readKey());
    setBusy(false);
    if (!answer.ok) {
      notifyFailure(answer.error.code);
      return;
    }
    setShown({ key: answer.value.key, replaced });
    // The old key took every subscription with it, so the switch must not stay on without a new one.
    if (replaced && (await renewPush())) pushWanted.value = false;
  };

  return (
    <Section title={t('devices.title')}>
      <p>{t('devices.text')}</p>
      <button type="button" class="button" aria-disabled={busy} onClick={() => void show(false)}>
        <Icon name="eye" />
        {t('devices.show')}
      </button>
      <details>
        <summary>{t('devices.enter')}</summary>
        <CodeForm signIn={signIn} />
      </details>
      <details>
        <summary>{t('replace.summary')}</summary>
        <button type="button" class="button" aria-disabled={busy} onClick={() => setAsking(!busy)}>
          {t('replace.open')}
        </button>
      </details>
      {asking && (
        <ConfirmDialog
          title={t('replace.title')}
          action={t('replace.action')}
          onClose={() => setAsking(false)}
          onConfirm={() => void show(true)}
        >
          {t('replace.text')}
        </ConfirmDialog>
      )}
      {shown && (
        <Dialog title={t(shown.replaced ? 'key.new' : 'key.title')} onClose={() => setShown(null)}>
          <p class="warning">{t('key.warning')}</p>
          <p>{t('key.write')}</p>
          <p class="code my-code" translate={false}>
            {shown.key.toUpperCase().replace(/.{4}(?!$)/g, '$& ')}
          </p>
          <SharedLink url={publicUrl('/me') + KEY_FRAGMENT + shown.key} label={t('key.link')} text={t('key.scan')} />
        </Dialog>
      )}
    </Section>
  );
}
