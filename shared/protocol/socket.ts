import { z } from 'zod';
import { MOVE_PATTERN } from '../rules/notation.js';
import type { Refused } from '../common/outcome.js';
import { CHANNELS, MAX_CHAT_LENGTH, type ErrorCode } from './constants.js';
import { card, nickname, retryKey, side } from './fields.js';
import type { Lobby } from './http.js';
import type { View } from './view.js';

export const authSchema = z.object({
  gameId: z.string(),
  token: z.string().nullish(),
  key: z.string().nullish(),
  watch: z.boolean().optional().describe("ignores a browser's cookie, to watch a game of one's own"),
});

const nothing = z.object({});
const offer = z.object({ action: z.enum(['offer', 'accept', 'decline']) });
export type OfferAction = z.infer<typeof offer>['action'];

/** What a client may send, by event name. */
export const commandSchemas = {
  choose: z.object({
    card,
    salt: z
      .string()
      .regex(/^[0-9a-f]{64}$/i, 'must be 64 hex digits')
      .toLowerCase()
      .optional(),
  }),
  move: z.object({ ply: z.int().min(0), move: z.string().regex(MOVE_PATTERN, 'must be written like e2e4 or a7a8q') }),
  resign: nothing,
  abort: nothing,
  claim: nothing,
  draw: offer,
  rematch: offer,
  chat: z.object({
    text: z.string().trim().min(1).max(MAX_CHAT_LENGTH),
    key: retryKey.optional(),
    name: nickname.optional(),
  }),
  ping: nothing,
};
export type CommandName = keyof typeof commandSchemas;
export type Payload<Name extends CommandName> = z.infer<(typeof commandSchemas)[Name]>;

export type Ack = { readonly ok: true } | Refused<ErrorCode>;

export const presenceSchema = z.object({
  white: z.boolean(),
  black: z.boolean(),
  spectators: z.int(),
  claim: side.nullable().describe('who may now claim the win'),
  stalled: z
    .literal(true)
    .optional()
    .describe('present while the server can store no moves and has stopped the clocks'),
});
export type Presence = z.infer<typeof presenceSchema>;

export const chatSchema = z.object({
  channel: z.enum(CHANNELS),
  messages: z
    .array(
      z.object({
        seq: z.int(),
        from: side.nullable(),
        text: z.string(),
        name: z.string().optional(),
        player: z.string().optional(),
      }),
    )
    .describe(
      'the latest on connecting, afterwards only new ones; `from` is null for a spectator, who may give a `name`, and in a listed game has their `player` id',
    ),
});
export type Chat = z.infer<typeof chatSchema>;
export type ChatMessage = Chat['messages'][number];

export interface ServerEvents {
  view: (view: View) => void;
  presence: (presence: Presence) => void;
  chat: (chat: Chat) => void;
  /** Sent on connecting to the players of a game with a clock, to measure the network's delay before the first ping does. */
  lag: (answer: () => void) => void;
}

/** The `/lobby` namespace, which takes no `auth` and no command but `ping`. */
export interface LobbyEvents {
  lobby: (lobby: Lobby) => void;
}
