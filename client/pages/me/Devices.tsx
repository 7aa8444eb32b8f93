import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../../content/locales/common/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { CodeDialog } from '../../game/sharing/CodeDialog.js';
import { CODE_FRAGMENT } from '../../platform/urls.js';
import { pushWanted } from '../../session/player-storage.js';
import { codeUnseenSince } from '../../session/player.js';
import { renewPush } from '../../session/push.js';
import type { Failure } from '../../session/session.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { Icon } from '../../ui/Icon.js';
import { replaceKey } from './account.js';
import { Failed, Section } from '../../session/Section.js';
import { CodeForm } from './SignIn.js';
import type { SignIn } from './useSignIn.js';

export function Devices({ signIn }: { signIn: SignIn }) {
  const [shown, setShown] = useState<'title' | 'new' | null>(null);
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  useLayoutEffect(() => {
    if (location.hash !== CODE_FRAGMENT) return;
    // So that a reload or Back doesn't put the code on the screen unasked.
    history.replaceState(null, '', location.pathname + location.search);
    setShown('title');
  }, []);

  const replace = async () => {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    const answer = await replaceKey();
    setBusy(false);
    if (answer.ok) setShown('new');
    else setFailure(answer.error.code);
    // The old key took every subscription with it, so the switch must not stay on without a new one.
    if (answer.ok && (await renewPush())) pushWanted.value = false;
  };

  return (
    <Section title={t('devices.title')}>
      <p>{t('devices.text')}</p>
      <button type="button" class="button" onClick={() => setShown('title')}>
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
      {failure && (
        <Failed
          text={codeUnseenSince.value ? t('replace.unanswered') : common(`error.${failure}`)}
          onRetry={() => void replace()}
        />
      )}
      {asking && (
        <ConfirmDialog
          title={t('replace.title')}
          action={t('replace.action')}
          onClose={() => setAsking(false)}
          onConfirm={() => void replace()}
        >
          {t('replace.text')}
        </ConfirmDialog>
      )}
      {shown && <CodeDialog title={t(`key.${shown}`)} onClose={() => setShown(null)} />}
    </Section>
  );
}
