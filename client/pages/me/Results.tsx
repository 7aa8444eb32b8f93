import type { Me, Stats } from '../../../shared/protocol/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { request } from '../../session/http.js';
import { endedGames } from '../../session/my-games.js';
import { RatingGraph } from './RatingGraph.js';
import { Pending, Section } from './Section.js';
import { useFetched } from '../../session/useFetched.js';
import { ratingText } from '../../content/slow-words.js';
import { opponentName } from './words.js';

export function Results({ rating }: { rating: Me['rating'] }) {
  const ended = endedGames.value;
  const fetched = useFetched(
    () => request<Stats>('/api/me/stats'),
    `${rating.games} ${ended.length} ${ended[0]?.id ?? ''}`,
  );
  const { ratings = [], scores = [] } = fetched.value ?? {};
  return (
    <>
      <Section title={t('rating.title')}>
        {rating.games === 0 ? (
          <p class="hint">{t('rating.none')}</p>
        ) : (
          <>
            <p>
              <b class="my-rating">{ratingText(rating)}</b> {t('rating.games', { count: rating.games })}
            </p>
            {rating.provisional && <p class="hint">{t('rating.provisional')}</p>}
          </>
        )}
        {ratings.length > 0 && <RatingGraph ratings={ratings} />}
      </Section>
      <Section title={t('scores.title')}>
        <Pending fetched={fetched} />
        {scores.length > 0 ? <Scores scores={scores} /> : fetched.value && <p class="hint">{t('scores.none')}</p>}
      </Section>
    </>
  );
}

function Scores({ scores }: Pick<Stats, 'scores'>) {
  // The computer's levels first and in order; people stay in the order of the most played.
  const rank = ({ opponent }: Stats['scores'][number]) => opponent.bot ?? Number.MAX_SAFE_INTEGER;
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{t('scores.opponent')}</th>
          <th scope="col">{t('scores.wins')}</th>
          <th scope="col">{t('scores.draws')}</th>
          <th scope="col">{t('scores.losses')}</th>
        </tr>
      </thead>
      <tbody>
        {[...scores]
          .sort((a, b) => rank(a) - rank(b))
          .map(({ opponent, wins, draws, losses }) => (
            <tr key={`${opponent.id ?? ''} ${opponent.bot ?? ''}`}>
              <th scope="row">{opponent.id || opponent.bot ? opponentName(opponent) : t('scores.guests')}</th>
              <td>{wins}</td>
              <td>{draws}</td>
              <td>{losses}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
