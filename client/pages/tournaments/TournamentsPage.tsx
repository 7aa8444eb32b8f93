import './tournaments.css';
import type { TournamentSummary } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { dateText } from '../../content/slow-words.js';
import { me } from '../../session/player.js';
import { myTournaments, tournamentPath } from '../../session/tournaments.js';
import { useFetched } from '../../session/useFetched.js';
import { Icon } from '../../ui/Icon.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { NewTournament } from './NewTournament.js';

export default function TournamentsPage() {
  const { value, failure } = useFetched(myTournaments, me.value?.id);
  useTitle(t('title'));
  return (
    <div class="page tournaments">
      <header>
        <h1>{t('title')}</h1>
        <p>{t('pitch')}</p>
      </header>
      {failure && !value && <p class="warning">{t('mine.failed')}</p>}
      {value && value.tournaments.length > 0 && (
        <section class="panel my-tournaments">
          <h2>{t('mine')}</h2>
          <ul>
            {value.tournaments.map((summary) => (
              <Row key={summary.id} {...summary} />
            ))}
          </ul>
        </section>
      )}
      <NewTournament />
    </div>
  );
}

function Row({ id, name, system, phase, organiser, createdAt, round, totalRounds, players }: TournamentSummary) {
  const facts = [
    dateText(createdAt, { dateStyle: 'medium' }),
    t(`system.${system}`),
    t('players', { count: players }),
    ...(organiser === me.value?.id ? [t('mine.organiser')] : []),
  ];
  return (
    <li>
      <Link to={tournamentPath(id)}>
        <span>
          <b>
            <bdi>{name}</bdi>
          </b>{' '}
          · {phase === 'playing' ? t('status.round', { round, total: totalRounds }) : t(`status.${phase}`)}
          <small class="hint">{facts.join(' · ')}</small>
        </span>
        <Icon name="next" />
      </Link>
    </li>
  );
}
