import type { Me, Stats } from '../../../shared/protocol/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { PersonName } from '../../game/conduct/PersonName.js';
import { request } from '../../session/http.js';
import { endedGames } from '../../session/my-games.js';
import { Progress } from './Progress.js';
import { RatingGraph } from '../../ui/RatingGraph.js';
import { ScoreTable } from './ScoreTable.js';
import { Pending, Section } from '../../session/Section.js';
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
      <Progress beaten={scores.flatMap(({ opponent, wins }) => (wins > 0 ? (opponent.bot ?? []) : []))} />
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
        {ratings.length > 0 && <RatingGraph ratings={ratings} label={(values) => t('rating.graph', values)} />}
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
  const opponents = scores.map(({ opponent }) => opponent);
  const rows = scores
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ opponent, ...score }) => ({
      key: `${opponent.id ?? ''} ${opponent.bot ?? ''}`,
      name: (
        <PersonName
          person={opponent}
          among={opponents}
          unnamed={opponent.id || opponent.bot ? opponentName(opponent) : t('scores.guests')}
        />
      ),
      ...score,
    }));
  return <ScoreTable heading={t('scores.opponent')} rows={rows} />;
}
