import type { Leaders as Table } from '../../../shared/protocol/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { request } from '../../session/http.js';
import { me } from '../../session/player.js';
import { Pending, Section } from './Section.js';
import { useFetched } from '../../session/useFetched.js';
import { ratingText } from '../../content/slow-words.js';

export function Leaders() {
  const fetched = useFetched(() => request<Table>('/api/leaders'));
  const players = fetched.value?.players ?? [];
  return (
    <Section title={t('leaders.title')}>
      <Pending fetched={fetched} />
      {fetched.value && <p class="hint">{t(players.length > 0 ? 'leaders.text' : 'leaders.none')}</p>}
      {players.length > 0 && (
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">{t('leaders.player')}</th>
              <th scope="col">{t('rating.title')}</th>
              <th scope="col">{t('leaders.games')}</th>
            </tr>
          </thead>
          <tbody>
            {players.map(({ id, name, rating }, index) => (
              <tr key={id} aria-current={id === me.value?.id || undefined}>
                <th scope="row">
                  <span class="rank">{index + 1}.</span> <bdi>{name ?? t('anonymous')}</bdi>
                </th>
                <td>{ratingText(rating)}</td>
                <td>{rating.games}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Section>
  );
}
