import './tournaments.css';
import type { TournamentSummary } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { dateText, startText } from '../../content/slow-words.js';
import { Events, useListedEvents } from '../../game/list/Events.js';
import { me } from '../../session/player.js';
import { myTournaments } from '../../session/tournaments.js';
import { tournamentPath } from '../../platform/urls.js';
import { useFetched } from '../../session/useFetched.js';
import { Icon } from '../../ui/Icon.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { NewTournament } from './NewTournament.js';
import { kindText } from './words.js';

export default function TournamentsPage() {
  const { value, failure } = useFetched(myTournaments, me.value?.id);
  const events = useListedEvents();
  useTitle(t('title'));
  return (
    <div class="page tournaments">
      <header>
        <h1>{t('title')}</h1>
        <p>
          {t('pitch')} <Link to="/join">{t('code.title')}</Link>
        </p>
      </header>
      {events.length > 0 && (
        <section class="panel stack">
          <h2>{t('listed')}</h2>
          <Events events={events} />
        </section>
      )}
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

function Row(summary: TournamentSummary) {
  const { id, name, system, together, phase, organiser, createdAt, startsAt, round, totalRounds, players } = summary;
  const playing =
    system === 'arena' || together ? t('status.running') : t('status.round', { round, total: totalRounds });
  const facts = [
    startsAt === null ? dateText(createdAt, { dateStyle: 'medium' }) : startText(startsAt),
    kindText(summary),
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
          · {phase === 'playing' ? playing : t(`status.${phase}`)}
          <small class="hint">{facts.join(' · ')}</small>
        </span>
        <Icon name="next" />
      </Link>
    </li>
  );
}
