import type { LogEntry } from '../../../shared/protocol/index.js';
import { host as t } from '../../content/locales/host/index.js';
import { Pending, Section } from '../../session/Section.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { act, timeText, useHostList } from './acts.js';
import { Name } from './PlayerCard.js';

export function Log() {
  const fetched = useHostList<{ entries: LogEntry[] }>('log');
  return (
    <Section title={t('log')}>
      <Pending fetched={fetched} />
      <ul class="host-list">
        {fetched.value?.entries.map(({ id, at, moderator, action, subject, text, undone, canUndo }) => (
          <li key={id} class="panel-title">
            <div>
              <p>
                <b>{t(`did.${action}`)}</b> {subject && (action === 'delete' ? subject.id : <Name {...subject} />)}
                {text && (
                  <>
                    {' · '}
                    <bdi>{text}</bdi>
                  </>
                )}
              </p>
              <p class="hint">
                {timeText(at)} · {moderator ? <Name {...moderator} /> : t('log.command')}
                {undone && ` · ${t('log.undone')}`}
              </p>
            </div>
            {canUndo && (
              <SafeButton class="button" onClick={() => void act(`log/${id}/undo`)}>
                {t('undo')}
              </SafeButton>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
