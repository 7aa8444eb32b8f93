/** What the form for a new tournament holds. */
import { signal } from '@preact/signals';
import { TOURNAMENT_LIMITS as LIMITS } from '../../../shared/protocol/constants.js';
import type { CreateTournamentRequest, System, TimeControl } from '../../../shared/protocol/index.js';
import type { DiceSetting } from '../../../shared/rules/types.js';

/** Stands for the number of rounds that suits the players who turn up. */
export const SUGGESTED = 0;

export const newForm = () => ({
  name: signal(''),
  system: signal<System>('swiss'),
  /** As typed. It serves only the estimate. */
  players: signal('12'),
  rounds: signal(SUGGESTED),
  dice: signal<DiceSetting>('pieces'),
  clock: signal<TimeControl | null>({ initial: 300, increment: 3 }),
  days: signal<number | null>(null),
  rated: signal(false),
  chat: signal(true),
  auto: signal(false),
  pause: signal<number>(LIMITS.defaultPause),
  forfeitAfter: signal<number>(LIMITS.defaultForfeit),
});
export type Form = ReturnType<typeof newForm>;

export const requestOf = (form: Form): CreateTournamentRequest => ({
  name: form.name.value,
  system: form.system.value,
  rounds: form.system.value === 'swiss' && form.rounds.value !== SUGGESTED ? form.rounds.value : null,
  dice: form.dice.value,
  clock: form.clock.value,
  days: form.days.value,
  rated: form.rated.value && form.dice.value === 'pieces',
  chat: form.chat.value,
  auto: form.auto.value,
  pause: form.pause.value,
  forfeitAfter: form.forfeitAfter.value,
});
