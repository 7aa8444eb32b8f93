import './tournaments.css';
import { useState } from 'preact/hooks';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { navigate } from '../../platform/router.js';
import { findClass } from '../../session/tournaments.js';
import { tournamentPath } from '../../platform/urls.js';
import { useTitle } from '../../ui/navigation.js';
import { Problem } from './useAction.js';
import { failureText } from './words.js';

/** Where a pupil types the code from the wall. */
export default function JoinPage() {
  const [code, setCode] = useState('');
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  useTitle(t('code.title'));

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const answer = await findClass(code);
    setBusy(answer.ok);
    if (answer.ok) navigate(tournamentPath(answer.value.id), { replace: true });
    else setProblem(answer.error.code === 'not-found' ? t('code.unknown') : failureText(answer.error.code));
  }

  return (
    <form class="page class-page" onSubmit={(event) => void submit(event)}>
      <h1>{t('code.title')}</h1>
      <label class="field">
        <span>{t('code.label')}</span>
        <input
          required
          maxLength={20}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
      </label>
      <Problem text={problem} />
      <button class="button primary large" aria-disabled={busy}>
        {t('code.do')}
      </button>
    </form>
  );
}
