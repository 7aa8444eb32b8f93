/** An event's place in time: its calendar file, and the weeks or seasons around it. */
import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { dateText, startText } from '../../content/slow-words.js';
import { isolate } from '../../content/words.js';
import { calendarUrl, seriesOf } from '../../session/tournaments.js';
import { tournamentPath } from '../../platform/urls.js';
import { useFetched } from '../../session/useFetched.js';
import { Icon } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';

export function Appointment({ tournament: { id, phase, startsAt, repeat } }: { tournament: TournamentView }) {
  if (phase !== 'waiting' || startsAt === null) return null;
  const parts = { weekday: 'long', day: 'numeric', month: 'long', hour: 'numeric', minute: '2-digit' } as const;
  return (
    <section class="panel stack">
      <p>
        <b>{dateText(startsAt, { ...parts, timeZoneName: 'short' })}</b> {repeat === 'weekly' && `· ${t('weekly')}`}
      </p>
      <a class="button" href={calendarUrl(id)} download="">
        <Icon name="download" />
        {t('download.calendar')}
      </a>
    </section>
  );
}

export function Series({ tournament: { id, next, phase, together } }: { tournament: TournamentView }) {
  const all = useFetched(() => seriesOf(id), `${phase} ${next ?? ''}`).value?.tournaments ?? [];
  const coming = all.filter((other) => other.phase !== 'over' && other.id !== id);
  const won = all.filter((other) => other.winners.length > 0 && other.id !== id);
  if (coming.length + won.length === 0) return null;
  const comingText = ({ phase, startsAt }: (typeof all)[number]) => {
    if (phase === 'playing') return t('series.running');
    return together || startsAt === null ? t('series.signUp') : t('series.next', { time: startText(startsAt) });
  };
  return (
    <section class="panel stack series">
      {coming.map((other) => (
        <Link key={other.id} to={tournamentPath(other.id)} class={phase === 'over' ? 'button primary' : 'button'}>
          {comingText(other)}
        </Link>
      ))}
      {won.length > 0 && <h2>{t('series.winners')}</h2>}
      {won.map((other) => (
        <p key={other.id} class="panel-title">
          <span>{other.winners.map((name) => isolate(name ?? t('player.unnamed', { number: '?' }))).join(', ')}</span>
          <Link to={tournamentPath(other.id)}>
            {dateText(other.startsAt ?? other.createdAt, { dateStyle: 'medium' })}
          </Link>
        </p>
      ))}
    </section>
  );
}
