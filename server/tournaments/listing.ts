/** The tournaments that strangers can find, and what such a one asks of its organiser and its players. */
import { refuse, type Refused } from '../../shared/common/outcome.js';
import { MAX_LISTED_EVENTS, type ErrorCode, type TournamentSummary } from '../../shared/protocol/index.js';
import type { Doors } from '../conduct/doors.js';
import { isUnfit } from '../conduct/names.js';
import type { PeopleTable } from '../store/people.js';
import type { TournamentTable } from '../store/tournaments.js';

const SHOWN = 50;
const READ = 200;

interface Parts {
  readonly table: TournamentTable;
  readonly people: PeopleTable;
  readonly doors: Doors;
  readonly now: () => number;
}

/** Null if this player may list an event of this name. The seasons of one league count as one. */
export async function refusalToList(
  { table, doors }: Parts,
  organiser: string,
  { id, name }: { id: string; name: string },
): Promise<Refused<ErrorCode> | null> {
  const refusal = await doors.refusal('list-event', organiser);
  if (refusal) return refusal;
  if (isUnfit(name)) return refuse('bad-request', 'name: it is not one that strangers are shown');
  const own = (await table.listed(READ, organiser)).filter((one) => one.organiser === organiser && one.id !== id);
  return new Set(own.map(({ id, series }) => series ?? id)).size < MAX_LISTED_EVENTS
    ? null
    : refuse('too-many-events', `a player can have ${MAX_LISTED_EVENTS} listed events running or coming`);
}

/** Live events in play come first, then those with a start time, then the rest. A banned organiser's are left out. */
export async function listedEvents({ table, people, now }: Parts): Promise<TournamentSummary[]> {
  const listed = await table.listed(READ);
  const organisers = await people.withPresence([...new Set(listed.flatMap(({ organiser }) => organiser ?? []))], now());
  const banned = new Set(organisers.flatMap(({ row }) => (row.banned_at === null ? [] : row.id)));
  const order = ({ phase, startsAt, together }: TournamentSummary) =>
    phase === 'playing' ? (together ? 3 : 0) : startsAt === null ? 2 : 1;
  return listed
    .filter(({ organiser }) => !banned.has(organiser ?? ''))
    .sort((a, b) => order(a) - order(b))
    .slice(0, SHOWN);
}
