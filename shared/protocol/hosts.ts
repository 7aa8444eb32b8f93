import { z } from 'zod';
import { cleanName } from '../common/text.js';
import { GAME_KINDS, HOST_ACTIONS, MAX_NOTICE_LENGTH, REPORT_REASONS } from './constants.js';
import { nickname } from './fields.js';

const id = z.string().regex(/^\w{1,64}$/, 'must be an id');
const named = z.object({ id: z.string(), name: z.string().nullable() });

export const siteSchema = z.object({
  operator: z.string().nullable().describe('who runs the server'),
  contact: z.string().nullable().describe('how to reach them'),
  notice: z.string().nullable().describe('what a moderator has posted for every page'),
  lobby: z.boolean(),
  chat: z.boolean(),
  notifications: z.boolean(),
  addressLimits: z.boolean().describe('whether addresses are counted, in memory, to limit requests'),
  networkUrl: z.string().optional().describe("for a browser on the server's machine, the address that phones can open"),
});
export type SiteInfo = z.infer<typeof siteSchema>;

export const blockParamsSchema = z.object({ player: id });
export const blocksSchema = z.object({
  players: z.array(named).describe('those whom you have blocked, the latest first'),
});
export type Blocks = z.infer<typeof blocksSchema>;

const reason = z.enum(REPORT_REASONS);

export const newReportSchema = z.object({ player: id, gameId: id.nullish(), reason });
export type NewReport = z.infer<typeof newReportSchema>;

export const hostPlayerSchema = named.extend({
  rating: z.object({ value: z.number(), games: z.int() }),
  trust: z.int().describe('from 0 to 3'),
  banned: z.boolean(),
  moderator: z.boolean(),
  gone: z.boolean().describe('whether the player has been forgotten'),
});
export type HostPlayer = z.infer<typeof hostPlayerSchema>;
export const hostPlayersSchema = z.object({ players: z.array(hostPlayerSchema) });
export const playerSearchSchema = z.object({
  name: z.string().max(100).default('').describe('a part of a name, or an id'),
});

export const reportSchema = z.object({
  id: z.string(),
  at: z.number(),
  reason,
  player: hostPlayerSchema.describe('as they are now'),
  reporter: named.nullable().describe('null once forgotten'),
  gameId: z.string().nullable(),
  name: z.string().nullable().describe("the reported player's, as it was"),
  chat: z
    .array(z.object({ name: z.string().nullable(), text: z.string(), reported: z.boolean() }))
    .describe('as it was'),
});
export type Report = z.infer<typeof reportSchema>;
export const reportsSchema = z.object({ reports: z.array(reportSchema).describe('the oldest first'), total: z.int() });
export type Reports = z.infer<typeof reportsSchema>;

export const hostRenameSchema = z.object({ name: nickname });
export const hostParamsSchema = z.object({ id });
export const noticeSchema = z.object({
  text: z.string().overwrite(cleanName).max(MAX_NOTICE_LENGTH).describe('an empty one takes the notice down'),
});

export const logEntrySchema = z.object({
  id: z.string(),
  at: z.number(),
  moderator: named.nullable().describe('null for the command line'),
  action: z.enum(HOST_ACTIONS),
  subject: named.nullable().describe('the player concerned, or the game or tournament that was deleted'),
  text: z.string().nullable().describe('the new name, or the notice'),
  undone: z.boolean(),
  canUndo: z.boolean(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;
export const hostLogSchema = z.object({ entries: z.array(logEntrySchema).describe('the latest first') });

export const usageSchema = z.object({
  days: z
    .array(
      z.object({
        day: z.string().describe('in UTC, as 2026-01-31'),
        newPlayers: z.int(),
        returningPlayers: z.int(),
        games: z.record(z.enum(GAME_KINDS), z.int()).describe('those that ended, aborted ones aside'),
        puzzles: z.int(),
      }),
    )
    .describe('the last 30, the oldest first'),
});
export type Usage = z.infer<typeof usageSchema>;
