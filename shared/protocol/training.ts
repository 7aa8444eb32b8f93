import { z } from 'zod';
import { MOVE_PATTERN } from '../rules/notation.js';
import { MOVE_THEMES, THEMES } from './constants.js';
import { botLevel, card, dice, thrown } from './fields.js';

const moves = z.array(z.string().regex(MOVE_PATTERN)).readonly();

export const puzzleSchema = z.object({
  id: z.string(),
  fen: z.string().describe('with all seven fields'),
  throw: thrown.nullable().describe('the dice are by piece; null in check'),
  card: card.describe("the solver's"),
  accepted: moves.describe('the moves that solve it, the best first'),
  themes: z.array(z.enum(MOVE_THEMES)).readonly(),
  rating: z.int(),
});
export type PublicPuzzle = z.infer<typeof puzzleSchema>;

const name = z.string().regex(/^[\w.-]{1,64}$/, 'must be 1 to 64 letters, digits, dots or dashes');

/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const fact = <Type extends string, Shape extends z.ZodRawShape>(type: Type, about: string, shape: Shape) =>
  z
    .object({
      id: name.describe('made by the device; a second fact with the same id is ignored'),
      at: z.int().min(0).max(MAX_TIME).describe("in milliseconds since 1970, by the device's clock"),
      type: z.literal(type),
      ...shape,
    })
    .describe(about);

export const factSchema = z.discriminatedUnion('type', [
  fact('attempt', 'a try at a puzzle, up to its first wrong move', {
    puzzle: name,
    solved: z.boolean(),
    rating: z.int().min(0).max(4000).nullable().describe("the puzzle's, if it has one"),
    themes: z.array(z.enum(THEMES)).max(THEMES.length).readonly(),
  }),
  fact('lesson', 'a lesson was done', { lesson: name }),
  fact('restart', 'the lessons in the rules were begun again', {}),
  fact('game', 'a game has ended', {
    card: card.nullable().describe('null in a game from a set-up position'),
    score: z.literal([0, 0.5, 1]),
    level: botLevel.nullable().describe("the computer's, in a game from the usual set-up with no hints or takebacks"),
  }),
  fact('guess', 'a marked suspect was shown to be the hidden king, or not', { right: z.boolean() }),
  fact('review', 'one of the games was reviewed', {
    moves: z.int().min(1).max(100_000),
    loss: z.number().min(0).max(100_000).describe('what they gave away in all, a win being 1'),
  }),
  fact('mistake', "a review's mistake, which comes back as a puzzle with this fact's id", {
    fen: z.string().max(200),
    dice,
    throw: z.array(thrown.unwrap().element).length(3).readonly().nullable(),
    card,
    accepted: moves.refine(({ length }) => length >= 1 && length <= 20, 'must be 1 to 20 moves'),
  }),
]);
export type Fact = z.infer<typeof factSchema>;

export const factsSchema = z.object({ facts: z.array(factSchema) });

export const progressQuerySchema = z.object({
  after: z.coerce.number().int().min(0).max(1e9).default(0).describe('how many facts the reader has had'),
});

export const progressSchema = factsSchema.extend({
  total: z.int().describe('how many facts the player has. They keep the order in which they arrived'),
});
export type ProgressPage = z.infer<typeof progressSchema>;
