import './events.css';
import type { TournamentSummary } from '../../../shared/protocol/index.js';
import { events as t } from '../../content/locales/events/index.js';
import { startText } from '../../content/slow-words.js';
import { listedEvents } from '../../session/tournaments.js';
import { tournamentPath } from '../../platform/urls.js';
import { useFetched } from '../../session/useFetched.js';
import { Link } from '../../ui/navigation.js';

function whenText({ phase, startsAt, together }: TournamentSummary): string {
  if (phase === 'playing') return t(together ? 'season' : 'running');
  return startsAt === null ? t('open') : startText(startsAt);
}

export const useListedEvents = (): readonly TournamentSummary[] => useFetched(listedEvents).value?.tournaments ?? [];

/** Listed events, a line each. */
export function Events({ events }: { events: readonly TournamentSummary[] }) {
  if (events.length === 0) return null;
  return (
    <ul class="event-list" aria-label={t('title')}>
      {events.map((event) => (
        <li key={event.id}>
          <Link to={tournamentPath(event.id)}>
            <bdi>{event.name}</bdi>{' '}
            <small>
              {whenText(event)}
              {event.players > 0 && ` · ${t('players', { count: event.players })}`}
            </small>
          </Link>
        </li>
      ))}
    </ul>
  );
}
