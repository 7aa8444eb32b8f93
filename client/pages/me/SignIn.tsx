import { useState } from 'preact/hooks';
import { common } from '../../content/locales/common/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { KEY_FRAGMENT } from '../../platform/urls.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { Failed } from '../../session/Section.js';
import { isWrongKey, type SignIn } from './useSignIn.js';

/** How a private link is faring, what has just changed, and the question to a browser that has another player. */
export function SignInStatus({ signIn }: { signIn: SignIn }) {
  const { attempt, busy, news, start, cancel } = signIn;
  if (news) return <p class="me-news">{news}</p>;
  if (attempt?.failure === 'has-player') {
    return (
      <ConfirmDialog
        title={t('merge.title')}
        action={t('merge.action')}
        onClose={cancel}
        onConfirm={() => void start({ ...attempt, merge: true })}
      >
        {t('merge.text')}
      </ConfirmDialog>
    );
  }
  if (attempt?.from !== 'link') return null;
  return busy ? <p class="me-news">{t('signIn.busy')}</p> : <Refusal signIn={signIn} />;
}

function Refusal({ signIn: { attempt, start } }: { signIn: SignIn }) {
  if (!attempt?.failure || attempt.failure === 'has-player') return null;
  if (isWrongKey(attempt.failure)) return <Failed text={t(`signIn.bad.${attempt.from}`)} />;
  return <Failed text={common(`error.${attempt.failure}`)} onRetry={() => void start(attempt)} />;
}

export function CodeForm({ signIn }: { signIn: SignIn }) {
  const [text, setText] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    // The whole link may have been pasted.
    const key = text.split(KEY_FRAGMENT).at(-1) ?? '';
    if (!signIn.busy) void signIn.start({ key, from: 'form' });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        <span>{t('signIn.code')}</span>
        {/* It has no name, so that no submission can put it in an address. */}
        <input
          required
          class="code"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button class="button" aria-disabled={signIn.busy}>
        {t('signIn.submit')}
      </button>
      {signIn.attempt?.from === 'form' && <Refusal signIn={signIn} />}
    </form>
  );
}
