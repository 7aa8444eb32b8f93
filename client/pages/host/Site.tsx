/** The notice for every page, and deleting a game or a tournament. */
import { useState } from 'preact/hooks';
import { MAX_NOTICE_LENGTH } from '../../../shared/protocol/constants.js';
import { host as t } from '../../content/locales/host/index.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { Pending, Section } from '../../session/Section.js';
import { readSite } from '../../session/site.js';
import { useFetched } from '../../session/useFetched.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { notify } from '../../ui/messages.js';
import { act } from './acts.js';
import { WeeklyArena } from './WeeklyArena.js';

export const Site = () => (
  <>
    <Notice />
    {hasLobby && <WeeklyArena />}
    <Deletion />
  </>
);

function Notice() {
  const fetched = useFetched(readSite);
  const [draft, setDraft] = useState<string | null>(null);
  const posted = fetched.value?.notice;
  const post = async (text: string) => {
    if (await act('notice', { text })) setDraft(text);
    fetched.retry();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void post(draft ?? posted ?? '');
  };
  return (
    <Section title={t('notice')}>
      <Pending fetched={fetched} />
      <form class="stack" onSubmit={submit}>
        <textarea
          rows={3}
          dir="auto"
          maxLength={MAX_NOTICE_LENGTH}
          aria-label={t('notice')}
          value={draft ?? posted ?? ''}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <p class="hint">{t('notice.means')}</p>
        <div class="row">
          <button class="button primary" disabled={!fetched.value}>
            {t('notice.post')}
          </button>
          {posted && (
            <button type="button" class="button" onClick={() => void post('')}>
              {t('notice.remove')}
            </button>
          )}
        </div>
      </form>
    </Section>
  );
}

/** The id in a game's or a tournament's link, or an id by itself. */
const idIn = (text: string) => /(?:^|\/[gt]\/)(\w+)(?:$|[/?#])/.exec(text.trim())?.[1];

function Deletion() {
  const [link, setLink] = useState('');
  const [asked, setAsked] = useState<string | undefined>();
  const submit = (event: Event) => {
    event.preventDefault();
    const id = idIn(link);
    if (!id) notify(t('delete.noLink'));
    setAsked(id);
  };
  const remove = async (id: string) => (await act(`games/${id}/delete`)) && setLink('');
  return (
    <Section title={t('delete.title')}>
      <form class="joined" onSubmit={submit}>
        <input
          aria-label={t('delete.link')}
          placeholder={t('delete.link')}
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
        <button class="button">{t('delete')}</button>
      </form>
      {asked && (
        <ConfirmDialog
          title={t('delete.ask', { id: asked })}
          action={t('delete')}
          onConfirm={() => void remove(asked)}
          onClose={() => setAsked(undefined)}
        >
          {t('delete.means')}
        </ConfirmDialog>
      )}
    </Section>
  );
}
