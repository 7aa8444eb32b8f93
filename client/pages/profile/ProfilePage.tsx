import '../../ui/reading.css';
import type { Profile } from '../../../shared/protocol/index.js';
import { conduct } from '../../content/locales/conduct/index.js';
import { people as t } from '../../content/locales/people/index.js';
import { dateText, ratingText } from '../../content/slow-words.js';
import { playerName } from '../../content/words.js';
import { PlayerMenu, Tag } from '../../game/conduct/PlayerMenu.js';
import { tagOf } from '../../game/conduct/tags.js';
import { ChallengeButton } from '../../game/seek/ChallengeButton.js';
import type { PageProps } from '../../platform/router.js';
import { roomPath } from '../../platform/urls.js';
import { blockedPlayers } from '../../session/blocks.js';
import { request } from '../../session/http.js';
import { outcomeFor } from '../../session/own-state.js';
import { me } from '../../session/player.js';
import { Pending, Section } from '../../session/Section.js';
import { useFetched } from '../../session/useFetched.js';
import { DeadEnd, Link, useTitle } from '../../ui/navigation.js';
import { RatingGraph } from '../../ui/RatingGraph.js';

export default function ProfilePage({ params: [id = ''] }: PageProps) {
  const fetched = useFetched(() => request<Profile>(`/api/players/${id}`), blockedPlayers().length);
  if (fetched.failure === 'not-found' || fetched.failure === 'bad-request') return <DeadEnd title={t('missing')} />;
  return (
    <div class="page one-column">
      {fetched.value && <Shown profile={fetched.value} />}
      <Pending fetched={fetched} />
    </div>
  );
}

function Shown({ profile }: { profile: Profile }) {
  const { id, online, rating, ratings, score, games } = profile;
  const name = profile.name ?? conduct('anonymous');
  const isOwn = id === me.value?.id;
  useTitle(name);
  return (
    <>
      <div class="panel-title">
        <div>
          <h1 class="person-title">
            <bdi>{name}</bdi>
            <Tag tag={tagOf(id)} />
            <PlayerMenu id={id} name={name} />
          </h1>
          <p class="hint">
            {[online && t('online'), !profile.takesChallenges && t('noChallenges')].filter(Boolean).join(' · ')}
          </p>
        </div>
        {!isOwn && <ChallengeButton person={profile} />}
      </div>
      <Section title={conduct('leaders.rating')}>
        <p>{rating.games > 0 ? t('rating', { rating: ratingText(rating), count: rating.games }) : t('rating.none')}</p>
        <RatingGraph ratings={ratings} label={(values) => t('rating.graph', values)} />
        {score && <p>{t('score', score)}</p>}
      </Section>
      <Section title={t('games')}>
        {games.length === 0 && <p class="hint">{t('games.none')}</p>}
        {games.map((game) => (
          <p key={game.id} class="panel-title">
            <Link to={roomPath(game.id)}>
              {game.result && t(`outcome.${outcomeFor(game.result, game.side)}`)} ·{' '}
              <bdi>{playerName(game.opponent) ?? conduct('anonymous')}</bdi>
            </Link>
            <span class="hint">{dateText(game.at, { dateStyle: 'medium' })}</span>
          </p>
        ))}
      </Section>
    </>
  );
}
