import { useState } from 'preact/hooks';
import type { HostPlayer } from '../../../shared/protocol/index.js';
import { host as t } from '../../content/locales/host/index.js';
import { Pending, Section } from '../../session/Section.js';
import { useHostList } from './acts.js';
import { PlayerCard } from './PlayerCard.js';

export function Players() {
  const [draft, setDraft] = useState(location.hash.slice(1));
  const [wanted, setWanted] = useState(draft);
  const fetched = useHostList<{ players: HostPlayer[] }>(`players?${new URLSearchParams({ name: wanted }).toString()}`);
  const search = (event: Event) => {
    event.preventDefault();
    setWanted(draft.trim());
    fetched.retry();
  };
  return (
    <Section title={t('players')}>
      <form class="joined" role="search" onSubmit={search}>
        <input
          type="search"
          maxLength={100}
          aria-label={t('search.what')}
          placeholder={t('search.what')}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button class="button">{t('search')}</button>
      </form>
      <Pending fetched={fetched} />
      {fetched.value?.players.length === 0 && <p class="hint">{t('search.none')}</p>}
      <ul class="host-list">
        {fetched.value?.players.map((player) => (
          <li key={player.id}>
            <PlayerCard player={player} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
