import { z } from 'zod';
import { SIDES } from '../rules/types.js';
import { botLevel, days, dice, nickname, refusal, retryKey, side, timeControl } from './fields.js';
import { lobbyEntrySchema } from './view.js';

export const createSchema = z
  .object({
    dice: dice.default('pieces'),
    side: z.enum([...SIDES, 'random']).default('random'),
    clock: timeControl.nullable().default(null),
    bot: botLevel.optional().describe('seats the computer opponent, at this level'),
    name: nickname.optional(),
    listed: z.boolean().default(false).describe('shows the room in the lobby'),
    days: days.nullish().describe('makes it a slow game, with this many days for each move'),
    rated: z.boolean().default(false),
    chat: z.boolean().default(true).describe('false refuses `chat` in both channels'),
    opponent: z
      .string()
      .regex(/^\w{1,64}$/, "must be a player's id")
      .nullish()
      .describe('makes it a challenge, which only that player can join'),
  })
  .refine(({ opponent, bot, listed }) => !opponent || !(bot ?? listed), {
    path: ['opponent'],
    error: "a challenge can't be listed, or be against the computer",
  })
  .refine(({ days, clock }) => !(days && clock), { path: ['days'], error: "a game can't have both days and a clock" })
  .refine(({ rated, dice }) => !rated || dice === 'pieces', {
    path: ['rated'],
    error: 'a rated game needs the default dice',
  });
export type CreateRequest = z.input<typeof createSchema>;
export type CreateOptions = z.output<typeof createSchema>;

export const joinSchema = z.object({
  key: retryKey.optional().describe('a long random string: a retry with it gets the same seat'),
  name: nickname.optional(),
});
export type JoinRequest = z.infer<typeof joinSchema>;

export const seatSchema = z.object({ id: z.string(), side, token: z.string() });
export type SeatGrant = z.infer<typeof seatSchema>;

export const lobbySchema = z.object({ games: z.array(lobbyEntrySchema) });
export type Lobby = z.infer<typeof lobbySchema>;

export const errorSchema = z.object({ error: refusal });
export type ErrorBody = z.infer<typeof errorSchema>;
