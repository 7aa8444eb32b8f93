import { push as t } from '../../content/locales/push/index.js';
import { usePush } from '../../session/usePush.js';
import { Section } from '../../session/Section.js';

export function Notifications() {
  const { possible, on, busy, problem, turn } = usePush();
  return (
    <Section title={t('title')}>
      <label class="toggle">
        <input
          type="checkbox"
          role="switch"
          checked={busy ? !on : on}
          disabled={!possible}
          aria-busy={busy}
          onClick={(event) => busy && event.preventDefault()}
          onChange={() => void turn(!on)}
        />
        <span>{t('switch')}</span>
        <span class="hint">{t('when')}</span>
      </label>
      {problem && (
        <p class="warning" role={possible ? 'alert' : undefined}>
          {problem}
        </p>
      )}
    </Section>
  );
}
