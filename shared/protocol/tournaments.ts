/**
 * Tournaments. All routes are under `/api`, and all but the GETs need a player. A POST answers with `{ id, version }`: the
 * tournament's version once it was done. All but the first below can be repeated safely.
 *
 *     POST /tournaments                  `createTournamentSchema`; its sender is the organiser
 *     GET  /tournaments                  `tournamentListSchema`: the listed ones
 *     GET  /me/tournaments               `myTournamentsSchema`
 *     GET  /tournaments/:id              `tournamentSchema`
 *     GET  /tournaments/:id/series       `tournamentListSchema`: its earlier and later weeks or seasons
 *     GET  /tournaments/:id/applicants   `applicantsSchema`, for the organiser
 *     GET  /tournaments/:id/calendar.ics
 *     GET  /tournaments/:id/pgn          all its games
 *     GET  /tournaments/:id/standings.csv?language=de
 *     POST /tournaments/:id/ACTION       `tournamentActions`
 *     POST /tournaments/by-code          `classCodeSchema`; needs no player
 *
 * The namespace `/tournament` pushes the same state, and the live boards: see `TournamentEvents`.
 */
import { z } from 'zod';
import { cleanName } from '../common/text.js';
import {
  ENTRANT_STATUSES,
  REPEATS,
  RULINGS,
  SYSTEMS,
  TOURNAMENT_LIMITS as LIMITS,
  TOURNAMENT_PHASES,
} from './constants.js';
import { days, dice, language, nickname, timeControl } from './fields.js';
import type { View } from './view.js';

const system = z.enum(SYSTEMS);
const roundCount = z.int().min(1).max(LIMITS.maxRounds);
const auto = z.boolean().describe('whether each round after the first begins by itself');
const pause = z.int().min(0).max(LIMITS.maxPause).describe('seconds from the end of a round to an automatic next one');
const forfeitAfter = z.int().min(LIMITS.minForfeit).max(LIMITS.maxForfeit);
const minutes = z.int().min(LIMITS.minMinutes).max(LIMITS.maxMinutes);
const repeat = z.enum(REPEATS);
const locked = z.boolean().describe('whether newcomers are refused');
const approval = z.boolean().describe("whether a newcomer's name waits for the organiser's approval");
const description = z.string().overwrite(cleanName).max(LIMITS.maxDescriptionLength);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const fault = (field: string, error: string) => ({ path: [field], error });

export const createTournamentSchema = z
  .object({
    name: z.string().overwrite(cleanName).min(1).max(LIMITS.maxNameLength),
    system,
    rounds: roundCount.nullish().describe('of a Swiss; unless given, it goes by the number of players at the start'),
    dice: dice.default('pieces'),
    clock: timeControl.nullable().default(null),
    days: days.nullish().describe('makes it a league, with this many days for each move'),
    rated: z.boolean().default(false),
    chat: z.boolean().default(true),
    auto: auto.default(false),
    pause: pause.default(LIMITS.defaultPause),
    forfeitAfter: forfeitAfter
      .default(LIMITS.defaultForfeit)
      .describe('seconds for choosing a card, and again for the first move; a league gives its `days` instead'),
    description: description.nullish(),
    minutes: minutes
      .nullish()
      .describe('how long an arena lasts, or each round of another system; then comes the count'),
    startsAt: z.int().min(0).nullish().describe('when it starts by itself, in milliseconds since 1970'),
    timeZone: z
      .string()
      .max(64)
      .refine(isTimeZone, 'must be a time zone, such as Europe/Madrid')
      .optional()
      .describe('in which a weekly event keeps its hour; UTC unless given'),
    repeat: repeat.nullish(),
    listed: z.boolean().optional(),
    together: z.boolean().optional().describe('in an all-play-all with `days`: round 1 begins every game'),
    classroom: z.boolean().optional().describe('gives it a code, and removing a player turns `approval` on'),
    locked: locked.optional(),
    approval: approval.optional(),
  })
  .refine(({ system, minutes }) => system !== 'arena' || minutes, fault('minutes', 'an arena needs its minutes'))
  .refine(({ system, days }) => system !== 'arena' || !days, fault('days', "an arena can't have slow games"))
  .refine(
    ({ system, minutes, clock }) => !minutes || system === 'arena' || clock,
    fault('minutes', 'rounds with minutes need a clock'),
  )
  .refine(
    ({ together, system, days }) => !together || (system === 'round-robin' && days),
    fault('together', 'it needs an all-play-all with days'),
  )
  .refine(({ repeat, startsAt }) => repeat !== 'weekly' || startsAt, fault('repeat', 'a weekly event needs startsAt'))
  .refine(({ repeat, together }) => repeat !== 'season' || together, fault('repeat', 'seasons need together'))
  .refine(({ classroom, listed }) => !(classroom && listed), fault('listed', "a class can't be listed"))
  .refine(({ days, clock }) => !(days && clock), { path: ['days'], error: "a game can't have both days and a clock" })
  .refine(({ rated, dice }) => !rated || dice === 'pieces', {
    path: ['rated'],
    error: 'a rated game needs the default dice',
  });
export type CreateTournamentRequest = z.input<typeof createTournamentSchema>;
export type TournamentOptions = z.output<typeof createTournamentSchema>;

const player = z.string().max(100).describe("a player's id");
const ordinal = z.int().min(1);

/** The bodies of `POST /api/tournaments/:id/ACTION`. All but `join` and `leave` are for the organiser alone. */
export const tournamentActions = {
  /** Enters, or comes back after leaving or a pause. Without `name` it is the player's own. */
  join: z.object({ name: nickname.optional() }),
  /** No further pairings. A game in play goes on. */
  leave: z.object({}),
  /** Pairs this round and seats its games, or starts an arena. `too-soon` with games unfinished or under two players; `no-pairing`. */
  rounds: z.object({ round: ordinal }),
  settings: z
    .object({ auto, pause, rounds: roundCount, locked, approval, description })
    .extend({ repeat: z.null().describe('makes this the last week or season') })
    .partial(),
  /** Calls the count in every unfinished game. In an arena it is the end. */
  count: z.object({}),
  /** Stops or restarts every clock, and the tournament's own time. Not in a rated tournament or one with days. */
  clocks: z.object({ paused: z.boolean() }),
  /** Gives a class a new code. */
  code: z.object({}),
  /** Forfeits the player's open game, and keeps them out until `readmit`. */
  remove: z.object({ player }),
  /** Lets a removed player back in, ends a pause, or approves a name. */
  readmit: z.object({
    player,
    name: z.string().max(100).nullish().describe('as it was read; a name that has changed since is not approved'),
  }),
  rename: z.object({ player, name: nickname }),
  /** Ends an unfinished game with this score, or corrects a finished one. Rounds and boards count from 1. `own-game`. */
  results: z.object({ round: ordinal, board: ordinal, score: z.enum(RULINGS) }),
  /** Ends the tournament now. Unfinished games don't count, and those that have not begun are called off. */
  end: z.object({}),
};
export type TournamentAction = keyof typeof tournamentActions;
export type ActionBody<Action extends TournamentAction> = z.infer<(typeof tournamentActions)[Action]>;

export const tournamentReceiptSchema = z.object({ id: z.string(), version: z.int() });
export type TournamentReceipt = z.infer<typeof tournamentReceiptSchema>;

export const standingsQuerySchema = z.object({
  language: language.default('en').describe('of the headings; all but `en` also get semicolons and decimal commas'),
});

const score = z.enum([...RULINGS, '*']);
export type PairingScore = z.infer<typeof score>;

const pairingSchema = z.object({
  white: player,
  black: player.nullable().describe('null for a bye, which comes last in its round'),
  gameId: z.string().nullable().describe('null for a bye, a game against someone who had left, or a deleted game'),
  score: score
    .nullable()
    .describe("null while in play; `*` if it doesn't count. A bye has 1-0 in a Swiss, and 0-0 in an all-play-all"),
  forfeit: z.boolean().describe('whether it was lost by absence, by one side or by both'),
  corrected: z.boolean().describe('whether the organiser set the score, other than by a forfeit'),
  original: score.nullable().describe("the game's own score, where the organiser has replaced it"),
});
export type Pairing = z.infer<typeof pairingSchema>;

const standingSchema = z.object({
  player,
  name: z.string().nullable(),
  points: z.number(),
  buchholz: z
    .number()
    .describe("the sum of all opponents' points, with unplayed rounds as `tieBreaks` says; 0 in an arena"),
  sonnebornBerger: z.number().describe("the sum of beaten opponents' points, and half of those drawn with"),
  rank: ordinal.describe('by points, then in a Swiss `buchholz`, then `sonnebornBerger`; shared if all are equal'),
  number: ordinal.describe('the order of joining, in which equal ranks are listed'),
  group: ordinal.optional().describe('in a league that was split, 1 for the strongest; `rank` is then within it'),
  status: z.enum(ENTRANT_STATUSES).describe('`paused` after not showing up for a game, until they `join` again'),
});
export type Standing = z.infer<typeof standingSchema>;

export const tournamentSchema = z.object({
  id: z.string(),
  version: z.int().describe('rises with every stored change'),
  name: z.string(),
  system,
  phase: z.enum(TOURNAMENT_PHASES).describe('`playing` from the first round to the last game, breaks included'),
  organiser: player.nullable().describe('null once that player has been forgotten'),
  createdAt: z.number(),
  dice,
  clock: timeControl.nullable(),
  days: days.nullable(),
  rated: z.boolean(),
  chat: z.boolean(),
  auto,
  pause,
  forfeitAfter: z.int().describe('seconds for choosing a card, and again for the first move'),
  totalRounds: z.int().describe('how many are planned. Before the start it may change as players join'),
  nextRoundAt: z.number().nullable().describe('when an automatic round begins, in milliseconds since 1970'),
  stuck: z.boolean().describe('no pairing of the next round keeps the rules, so the organiser should finish'),
  endedEarly: z.boolean(),
  description: z.string().nullable(),
  minutes: minutes.nullable(),
  startsAt: z.number().nullable(),
  timeZone: z.string(),
  repeat: repeat.nullable(),
  next: z.string().nullable().describe('the id of the following week or season, once that exists'),
  series: z.string().nullable().describe('the id of the first week or season'),
  listed: z.boolean(),
  together: z.boolean(),
  classroom: z.boolean(),
  locked,
  approval,
  applicants: z.array(player).describe('those whose names wait for approval'),
  code: z.object({ text: z.string(), until: z.number() }).nullable().describe("a class's code, and when it expires"),
  countAt: z.number().nullable().describe('when the count comes, in milliseconds since 1970. An outage moves it'),
  counting: z.boolean().describe('whether the count has been called, and some game is still to be counted'),
  paused: z.boolean().describe('whether the organiser has stopped the clocks'),
  timeLeft: z.number().nullable().describe('while paused, the milliseconds that were left until the count'),
  tieBreaks: z
    .enum(['fide', 'plain'])
    .describe("`fide` follows FIDE's C.07. With `plain`, a bye adds nothing and `buchholz` also ranks an all-play-all"),
  removed: z.array(z.object({ player, name: z.string().nullable() })).describe('whom the organiser keeps out'),
  rounds: z.array(z.array(pairingSchema)).describe('those paired so far, each in the order of its boards'),
  standings: z.array(standingSchema).describe('the leader first; without those who went before ever being paired'),
});
export type TournamentView = z.infer<typeof tournamentSchema>;

const summarySchema = tournamentSchema
  .pick({ id: true, name: true, system: true, phase: true, organiser: true, createdAt: true, totalRounds: true })
  .extend(tournamentSchema.pick({ startsAt: true, repeat: true, series: true, listed: true, together: true }).shape)
  .extend({
    round: z.int().describe('how many have been paired'),
    players: z.int(),
    winners: z
      .array(z.string().nullable())
      .describe('of a week or season that is over, the first three names in first place'),
  });
export type TournamentSummary = z.infer<typeof summarySchema>;

export const myTournamentsSchema = z.object({
  tournaments: z.array(summarySchema).describe('those that you organise or have joined, the newest first'),
});
export type MyTournaments = z.infer<typeof myTournamentsSchema>;

export const tournamentListSchema = z.object({ tournaments: z.array(summarySchema) });

export const applicantsSchema = z.object({ players: z.array(z.object({ player, name: z.string().nullable() })) });
export type Applicants = z.infer<typeof applicantsSchema>;

export const classCodeSchema = z.object({ code: z.string().max(40).describe('as a person would type it') });

/** For the namespace `/tournament`. Everyone is sent the same, so it takes no key. */
export const tournamentAuthSchema = z.object({
  tournamentId: z.string(),
  boards: z.boolean().optional().describe('asks for `board` events too'),
});

/** A tournament with only the pairings and standings that have changed. `applyUpdate` merges it. */
export interface TournamentUpdate extends Omit<TournamentView, 'rounds'> {
  readonly pairings: readonly (Pairing & { readonly round: number; readonly board: number })[];
}

/** It takes no command but `ping`. An unknown tournament is a `connect_error`, and a deleted one closes the socket. */
export interface TournamentEvents {
  /** On connecting, and whenever an `update` would not do. `now` is the server's time of day, for `nextRoundAt`. */
  tournament: (tournament: TournamentView, now: number) => void;
  update: (update: TournamentUpdate, now: number) => void;
  /**
   * The spectator's view of a game of the latest round or, in an arena or a league, of one in play: each one on connecting or as the round begins, and again after
   * every change. Its `log` starts at the last move, so each view stands alone.
   */
  board: (view: View) => void;
}
