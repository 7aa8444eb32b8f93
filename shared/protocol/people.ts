import { z } from 'zod';
import { PACES } from './constants.js';
import { shownRating, side } from './fields.js';
import { myGamesSchema, statsSchema } from './players.js';

export const seekSchema = z.object({ pace: z.enum(PACES) });

export const preferencesSchema = z.object({
  refusesChallenges: z.boolean().optional(),
  hidesOnline: z.boolean().optional(),
  wantsSeeks: z.boolean().optional().describe('a notification when someone seeks a live game, once a day at most'),
});
export type Preferences = z.infer<typeof preferencesSchema>;

const person = z.object({
  id: z.string(),
  name: z.string().nullable(),
  online: z.boolean().describe('false also if they hide it'),
  takesChallenges: z.boolean(),
});
export type Person = z.infer<typeof person>;

export const opponentsSchema = z.object({ players: z.array(person).describe('the latest first') });
export type Opponents = z.infer<typeof opponentsSchema>;

const publicGame = myGamesSchema.shape.games.element
  .pick({ id: true, at: true, result: true, opponent: true })
  .extend({ side });

export const profileSchema = person.extend({
  rating: shownRating.extend({ games: z.int() }),
  ratings: statsSchema.shape.ratings.describe('after each rated game, with the day for its time'),
  score: z.object({ wins: z.int(), draws: z.int(), losses: z.int() }).nullable().describe("the asker's, against them"),
  games: z.array(publicGame).describe('their last finished games that were listed in the lobby'),
});
export type Profile = z.infer<typeof profileSchema>;

export const peopleSchema = z.object({
  others: z.int().describe('how many players besides the asker have a page of the site open'),
  recentGame: z.string().nullable().describe('the id of the last real game from the lobby'),
});
export type People = z.infer<typeof peopleSchema>;
