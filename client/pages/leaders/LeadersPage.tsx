import '../../ui/reading.css';
import { LEADER } from '../../../shared/conduct/trust.js';
import type { Leaders } from '../../../shared/protocol/index.js';
import { common } from '../../content/locales/common/index.js';
import { conduct as t } from '../../content/locales/conduct/index.js';
import { ratingText } from '../../content/slow-words.js';
import { PersonName } from '../../game/conduct/PersonName.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { request } from '../../session/http.js';
import { me } from '../../session/player.js';
import { Pending } from '../../session/Section.js';
import { useFetched } from '../../session/useFetched.js';
import { DeadEnd, useTitle } from '../../ui/navigation.js';

export default function LeadersPage() {
  return hasLobby ? <LeaderTable /> : <DeadEnd title={common('page.missing')} />;
}

function LeaderTable() {
  useTitle(t('nav.leaders'));
  const fetched = useFetched(() => request<Leaders>('/api/leaders'));
  const players = fetched.value?.players ?? [];
  return (
    <div class="page one-column">
      <h1>{t('nav.leaders')}</h1>
      <section class="panel stack">
        <Pending fetched={fetched} />
        {fetched.value && players.length === 0 && <p>{t('leaders.none')}</p>}
        {players.length > 0 && (
          <table class="figures">
            <thead>
              <tr>
                <th scope="col">{t('leaders.player')}</th>
                <th scope="col">{t('leaders.rating')}</th>
                <th scope="col">{t('leaders.games')}</th>
              </tr>
            </thead>
            <tbody>
              {players.map((player, index) => (
                <tr key={player.id} aria-current={player.id === me.value?.id || undefined}>
                  <th scope="row">
                    <span class="hint">{index + 1}.</span>{' '}
                    <PersonName person={player} among={players} unnamed={t('anonymous')} />
                  </th>
                  <td>{ratingText(player.rating)}</td>
                  <td>{player.rating.games}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <p class="hint">{t('leaders.text', { days: LEADER.days, people: LEADER.people })}</p>
      </section>
    </div>
  );
}
