import { useState } from 'preact/hooks';
import type { Profile, View } from '../../../shared/protocol/index.js';
import { game } from '../../content/locales/game/index.js';
import { people as t } from '../../content/locales/people/index.js';
import { paceName } from '../../content/slow-words.js';
import { isolate } from '../../content/words.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { navigate } from '../../platform/router.js';
import { request } from '../../session/http.js';
import { NO_ANSWER } from '../../session/retry.js';
import { useFetched } from '../../session/useFetched.js';
import { notifyFailure } from '../../ui/messages.js';
import { SafeButton } from '../../ui/SafeButton.js';

/** What a player who has not set a game up themselves should know before they choose a card. */
export const TermsLine = ({ view }: { view: View }) => (
  <p class="table-section hint terms-line">
    {paceName(view)} · {game(`setting.${view.dice}`)}
  </p>
);

export function ChallengeSent({ to }: { to: string | null }) {
  const [id] = useState(to);
  const read = async () => (id && hasLobby ? request<Profile>(`/api/players/${id}`) : NO_ANSWER);
  const name = useFetched(read).value?.name;
  return (
    <div class="stack">
      <h2>{name ? t('sent.named', { name: isolate(name) }) : t('sent.title')}</h2>
      <p class="intro">{t('sent.text')}</p>
    </div>
  );
}

export function DeclineButton({ id }: { id: string }) {
  const decline = async () => {
    const answer = await request(`/api/games/${id}/decline`, { body: {} });
    if (answer.ok) navigate('/', { replace: true });
    else notifyFailure(answer.error.code);
  };
  return (
    <SafeButton type="button" class="button" onClick={() => void decline()}>
      {t('decline')}
    </SafeButton>
  );
}

export const NotForYou = () => (
  <section class="table-section">
    <h2>{t('notForYou')}</h2>
  </section>
);

export const Hurried = ({ view }: { view: View }) => (view.hurried ? <p class="hint">{t('hurried')}</p> : null);
