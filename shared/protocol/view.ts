import { z } from 'zod';
import { REASONS, SCORES, SIDES } from '../rules/types.js';
import { PHASES } from './constants.js';
import { botLevel, card, days, dice, perSide, shownRating, side, thrown, timeControl } from './fields.js';

const viewer = z.enum([...SIDES, 'spectator']);
export type Viewer = z.infer<typeof viewer>;

const hex = z.string();

export const viewSchema = z.object({
  id: z.string(),
  version: z.int().describe('rises with every stored change'),
  phase: z.enum(PHASES),
  you: viewer,
  dice,
  fen: z.string(),
  names: z.string().describe("the pieces' names in the order of `fen`: its seventh field"),
  start: z.string().nullable().describe('the first position as a FEN with names; null for the usual set-up'),
  ply: z.int().describe('turns completed, passes included'),
  throw: thrown.nullable().describe('for the open turn; null in check, with dice off, or when not playing'),
  moves: z
    .array(z.string())
    .readonly()
    .describe('what the side to move may play now; empty when not playing, or paused'),
  log: z
    .object({ from: z.int(), turns: z.array(z.object({ move: z.string(), throw: thrown.nullable() })).readonly() })
    .describe('the turns from ply `from` on: all on connecting, afterwards only the new ones'),
  cards: perSide(card.nullable()).describe('null unless it is yours or has been shown'),
  crownedAt: perSide(z.int().nullable()).describe("the ply of the move that had each side's hidden king crowned"),
  proof: z
    .object({
      seedHash: hex,
      commitments: perSide(hex.nullable()),
      seed: hex.nullable(),
      salts: perSide(hex.nullable()),
    })
    .describe('the seed and the salts are null until the game is over'),
  result: z.object({ score: z.enum(SCORES), reason: z.enum(REASONS) }).nullable(),
  players: perSide(
    z
      .object({
        name: z.string().nullable(),
        bot: botLevel.nullable(),
        id: z.string().optional(),
        rating: shownRating.optional(),
      })
      .nullable(),
  ).describe(
    "null while the seat is free. A player's seat has their `id` and, in a rated game, their `rating` on sitting down",
  ),
  date: z.string().describe('the day of creation in UTC, as 2026-01-31'),
  listed: z.boolean().describe('whether the lobby shows the room'),
  clock: timeControl
    .extend({ remaining: perSide(z.int()), running: side.nullable() })
    .nullable()
    .describe('`remaining` is in milliseconds at the moment of sending; `running` is null until both have moved'),
  days: days.nullable().describe('the time for each move of a slow game'),
  deadline: z.number().nullable().describe("when a slow game's open turn runs out, in milliseconds since 1970"),
  rated: z.boolean(),
  repeated: z
    .literal(true)
    .optional()
    .describe('present if it is unrated only because its two players have lately had their rated games'),
  hurried: z.literal(true).optional().describe("present if it is unrated because load cut the computer's search short"),
  challenge: z
    .object({ to: z.string().nullable() })
    .optional()
    .describe('present if it began as a challenge; `to` is the player invited, until they answer'),
  drawOffer: side.nullable().describe('whose offer of a draw stands'),
  drawOfferedAt: perSide(z.int().nullable()).describe("the ply of each side's latest offer; it may make one a turn"),
  rematch: z
    .object({ offer: side.nullable(), id: z.string().nullable() })
    .describe('whose offer of a rematch stands and, once it is agreed, the new game'),
  declined: z
    .object({ offer: z.enum(['draw', 'rematch']), by: side })
    .nullable()
    .describe('an offer that was just turned down, until the next offer, the end, or a move by the side that made it'),
  chat: z.boolean().describe('false if chat is off, for the room or for the whole service'),
  tournament: z
    .object({
      id: z.string(),
      name: z.string(),
      round: z.int(),
      board: z.int(),
      forfeitIn: z
        .int()
        .nullable()
        .describe(
          'milliseconds left, at the moment of sending, for the cards or a first move; a league has `deadline`',
        ),
      decidedBy: z
        .enum(['no-show', 'organiser'])
        .nullable()
        .describe('what ended the game, if the players did not. Its `result` then has the nearest reason'),
      count: z
        .object({ early: z.boolean(), turnIn: z.int().nullable() })
        .optional()
        .describe('present once the count has been called; `turnIn` is the milliseconds left for a further turn'),
      paused: z.literal(true).optional().describe('present while the organiser has stopped the clocks and all moves'),
      arena: z.literal(true).optional(),
      listed: z.literal(true).optional().describe('present if the tournament is listed'),
    })
    .nullable()
    .describe("null outside a tournament. Its games can't be aborted and have no rematch; `resign` always loses"),
});

/** All that one viewer may know of a game. */
export type View = z.infer<typeof viewSchema>;

export const lobbyEntrySchema = viewSchema.pick({ id: true, phase: true, dice: true, players: true }).extend({
  clock: timeControl.nullable(),
  days: days.optional(),
  rated: z.literal(true).optional(),
  online: z.boolean().describe('whether a player is connected'),
});
export type LobbyEntry = z.infer<typeof lobbyEntrySchema>;
