import { TZDate } from '@date-fns/tz';
import ical, { ICalAlarmType, ICalEventRepeatingFreq } from 'ical-generator';
import type { TournamentView } from '../../shared/protocol/index.js';
import { REMINDER_MS } from '../../shared/tournament/calendar.js';
import { estimateDuration } from '../../shared/tournament/planning.js';

/** A league's entry only marks its start. */
const LEAGUE_MS = 15 * 60_000;

function lengthOf(tournament: TournamentView): number {
  if (tournament.days) return LEAGUE_MS;
  if (tournament.system === 'arena') return (tournament.minutes ?? 0) * 60_000;
  return estimateDuration({ ...tournament, rounds: tournament.totalRounds });
}

/** An iCalendar file. Every week of a weekly event has the same entry, so that saving another week's replaces it. */
export function calendarFile(tournament: TournamentView, startsAt: number, url: string): string {
  const { id, series, name, description, repeat, timeZone, createdAt } = tournament;
  const weekly = repeat === 'weekly';
  const at = (time: number) => (weekly ? new TZDate(time, timeZone) : new Date(time));
  const calendar = ical({ prodId: { company: 'El rey oculto', product: 'Events' } });
  calendar.createEvent({
    id: `${weekly ? (series ?? id) : id}@el-rey-oculto`,
    stamp: new Date(createdAt),
    start: at(startsAt),
    end: at(startsAt + lengthOf(tournament)),
    summary: name,
    description: [description, url].filter(Boolean).join('\n\n'),
    url,
    alarms: [{ type: ICalAlarmType.display, triggerBefore: REMINDER_MS / 1000 }],
    ...(weekly && { timezone: timeZone, repeating: { freq: ICalEventRepeatingFreq.WEEKLY } }),
  });
  return calendar.toString();
}
