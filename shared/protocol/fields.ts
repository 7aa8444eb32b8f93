import { z } from 'zod';
import { CARDS, DICE_SETTINGS, FACES, SIDES } from '../rules/types.js';
import { cleanName } from '../common/text.js';
import {
  BOT_LEVELS,
  CLOCK_LIMITS,
  ERROR_STATUS,
  LANGUAGES,
  MAX_DAYS,
  MAX_NAME_LENGTH,
  type ErrorCode,
} from './constants.js';

export const side = z.enum(SIDES);
export const card = z.enum(CARDS);
export const dice = z.enum(DICE_SETTINGS);
export const thrown = z.array(z.enum(FACES)).readonly();
export const botLevel = z.literal(BOT_LEVELS);

export const language = z.enum(LANGUAGES);
export const days = z.int().min(1).max(MAX_DAYS);

export const shownRating = z.object({ value: z.number(), provisional: z.boolean() });
export type ShownRating = z.infer<typeof shownRating>;

export const perSide = <T extends z.ZodType>(value: T) => z.object({ white: value, black: value });

export const timeControl = z.object({
  initial: z.int().min(CLOCK_LIMITS.minInitial).max(CLOCK_LIMITS.maxInitial).describe('seconds for each side'),
  increment: z.int().min(0).max(CLOCK_LIMITS.maxIncrement).describe('seconds earned by each move'),
});
export type TimeControl = z.infer<typeof timeControl>;

export const nickname = z
  .string()
  .overwrite(cleanName)
  .max(MAX_NAME_LENGTH)
  .describe('a nickname; control and invisible characters are dropped, and a blank one means none');

/** Drawn by the client, so that the server knows a request when it comes a second time. */
export const retryKey = z.string().min(16).max(256);

export const refusal = z.object({ code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]), message: z.string() });
