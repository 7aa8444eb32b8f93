/** What the form for a new tournament holds. */
import { signal } from '@preact/signals';
import { TOURNAMENT_LIMITS as LIMITS } from '../../../shared/protocol/constants.js';
import type { CreateTournamentRequest, TimeControl } from '../../../shared/protocol/index.js';
import type { DiceSetting } from '../../../shared/rules/types.js';

/** The three systems, and two ready-made uses of them. */
export const KINDS = ['swiss', 'round-robin', 'arena', 'league', 'class'] as const;
export type Kind = (typeof KINDS)[number];

/** Stands for the number of rounds that suits the players who turn up. */
export const SUGGESTED = 0;

/** Stands for rounds that last as long as their slowest game. */
export const NO_LIMIT = 0;

/** In an arena, whoever waits for a no-show loses the time for other games. */
const ARENA_FORFEIT = 60;

const CLASS = {
  system: 'arena',
  classroom: true,
  clock: { initial: 180, increment: 2 },
  chat: false,
  rated: false,
  forfeitAfter: 90,
} as const;

export const newForm = () => ({
  name: signal(''),
  kind: signal<Kind>('swiss'),
  /** As typed. It serves only the estimate. */
  players: signal('12'),
  rounds: signal(SUGGESTED),
  roundMinutes: signal(NO_LIMIT),
  arenaMinutes: signal(30),
  dice: signal<DiceSetting>('pieces'),
  clock: signal<TimeControl | null>({ initial: 300, increment: 3 }),
  days: signal<number | null>(null),
  leagueDays: signal(2),
  rated: signal(false),
  chat: signal(true),
  auto: signal(false),
  pause: signal<number>(LIMITS.defaultPause),
  forfeitAfter: signal<number>(LIMITS.defaultForfeit),
  description: signal(''),
  /** As a `datetime-local` field holds it; empty if the organiser starts it. */
  start: signal(''),
  repeats: signal(false),
  listed: signal(false),
});
export type Form = ReturnType<typeof newForm>;

/** An all-play-all of slow games is always a league, since round by round it would take a year. */
export const isLeague = ({ kind, days }: Form): boolean =>
  kind.value === 'league' || (kind.value === 'round-robin' && days.value !== null);

function systemOf(form: Form): Omit<CreateTournamentRequest, 'name'> {
  const kind = form.kind.value;
  const clock = form.clock.value;
  if (kind === 'class') return { ...CLASS, minutes: form.arenaMinutes.value };
  if (kind === 'arena') return { system: kind, clock, minutes: form.arenaMinutes.value, forfeitAfter: ARENA_FORFEIT };
  if (kind === 'league' || isLeague(form))
    return { system: 'round-robin', together: true, days: kind === 'league' ? form.leagueDays.value : form.days.value };
  return {
    system: kind,
    rounds: kind === 'swiss' && form.rounds.value !== SUGGESTED ? form.rounds.value : null,
    minutes: clock && form.roundMinutes.value !== NO_LIMIT ? form.roundMinutes.value : null,
    clock,
    days: form.days.value,
    // An event that starts by itself goes on by itself.
    auto: form.auto.value || form.start.value !== '',
    pause: form.pause.value,
    forfeitAfter: form.forfeitAfter.value,
  };
}

export function requestOf(form: Form): CreateTournamentRequest {
  const terms = { name: form.name.value, ...systemOf(form) };
  if (form.kind.value === 'class') return terms;
  const startsAt = form.start.value ? new Date(form.start.value).getTime() : null;
  const repeat = isLeague(form) ? 'season' : startsAt && !terms.days ? 'weekly' : null;
  return {
    ...terms,
    dice: form.dice.value,
    rated: form.rated.value && form.dice.value === 'pieces',
    chat: form.chat.value,
    description: form.description.value,
    startsAt,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    repeat: form.repeats.value ? repeat : null,
    listed: form.listed.value,
  };
}
