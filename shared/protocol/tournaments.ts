/**
 * Tournaments. All routes are under `/api`, and all but the GETs need a player. A POST answers with `{ id, version }`: the
 * tournament's version once it was done. All but the first below can be repeated safely.
 *
 *     POST /tournaments                  `createTournamentSchema`; its sender is the organiser
 *     GET  /me/tournaments               `myTournamentsSchema`
 *     GET  /tournaments/:id              `tournamentSchema`
 *     GET  /tournaments/:id/pgn          all its games
 *     GET  /tournaments/:id/standings.csv?language=de
 *     POST /tournaments/:id/ACTION       `tournamentActions`
 *
 * The namespace `/tournament` pushes the same state, and the live boards: see `TournamentEvents`.
 */
import { z } from 'zod';
import { cleanName } from '../common/text.js';
import { ENTRANT_STATUSES, RULINGS, SYSTEMS, TOURNAMENT_LIMITS as LIMITS, TOURNAMENT_PHASES } from './constants.js';
import { days, dice, language, nickname, timeControl } from './fields.js';
import type { View } from './view.js';

const system = z.enum(SYSTEMS);
const roundCount = z.int().min(1).max(LIMITS.maxRounds);
const auto = z.boolean().describe('whether each round after the first begins by itself');
const pause = z.int().min(0).max(LIMITS.maxPause).describe('seconds from the end of a round to an automatic next one');
const forfeitAfter = z.int().min(LIMITS.minForfeit).max(LIMITS.maxForfeit);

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
  })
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
  /** Pairs this round and seats its games. `too-soon` with games unfinished or under two players; `no-pairing`. */
  rounds: z.object({ round: ordinal }),
  settings: z.object({ auto: auto.optional(), pause: pause.optional(), rounds: roundCount.optional() }),
  /** Forfeits the player's open game, and keeps them out until `readmit`. */
  remove: z.object({ player }),
  /** Lets a removed player back in, or ends a pause. */
  readmit: z.object({ player }),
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
  buchholz: z.number().describe("the sum of all opponents' points, with unplayed rounds as `tieBreaks` says"),
  sonnebornBerger: z.number().describe("the sum of beaten opponents' points, and half of those drawn with"),
  rank: ordinal.describe('by points, then in a Swiss `buchholz`, then `sonnebornBerger`; shared if all are equal'),
  number: ordinal.describe('the order of joining, in which equal ranks are listed'),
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
  .extend({ round: z.int().describe('how many have been paired'), players: z.int() });
export type TournamentSummary = z.infer<typeof summarySchema>;

export const myTournamentsSchema = z.object({
  tournaments: z.array(summarySchema).describe('those that you organise or have joined, the newest first'),
});
export type MyTournaments = z.infer<typeof myTournamentsSchema>;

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
   * The spectator's view of a game of the latest round: each one on connecting or as the round begins, and again after
   * every change. Its `log` starts at the last move, so each view stands alone.
   */
  board: (view: View) => void;
}
