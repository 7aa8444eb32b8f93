import { z } from 'zod';
import { botLevel, language, nickname, shownRating, side, timeControl } from './fields.js';
import { viewSchema } from './view.js';

export const nameSchema = z.object({ name: nickname.optional() });

const player = z.object({ id: z.string().describe('public; it opens nothing'), name: z.string().nullable() });

export const playerKeySchema = player.extend({ key: z.string().describe('secret; it opens every seat of the player') });
export type PlayerKey = z.infer<typeof playerKeySchema>;

const rating = shownRating.extend({ deviation: z.number(), games: z.int() });

const ratedPlayer = player.extend({ rating });

export const meSchema = ratedPlayer.extend({
  banned: z.literal(true).optional(),
  moderator: z.literal(true).optional(),
  trusted: z.literal(true).optional().describe('present if they have the trust that it takes to list an event'),
  nameHidden: z.literal(true).optional().describe('present if strangers are not shown this name'),
  refusesChallenges: z.literal(true).optional(),
  hidesOnline: z.literal(true).optional(),
  wantsSeeks: z.literal(true).optional(),
});
export type Me = z.infer<typeof meSchema>;

export const signInSchema = z.object({
  key: z.string().max(256).describe('the key of the player that this browser is to be'),
  merge: z
    .boolean()
    .default(false)
    .describe("gives that player the games of the browser's present one, which is forgotten"),
});

export const adoptSchema = z.object({ id: z.string(), token: z.string() });

const opponent = z.object({ id: z.string().nullable(), name: z.string().nullable(), bot: botLevel.nullable() });

export const pageQuerySchema = z.object({
  after: z
    .string()
    .regex(/^\d_\d+_\w+$/, "must be an earlier page's `next`")
    .optional(),
});

const myGame = viewSchema
  .pick({ id: true, phase: true, result: true, rated: true, deadline: true, dice: true, days: true, listed: true })
  .extend({
    side,
    name: z.string().nullable().describe('yours, as this game shows it'),
    at: z.number().describe('when the game ended or, until then, when it was created, in milliseconds since 1970'),
    clock: timeControl.nullable(),
    tournament: viewSchema.shape.tournament
      .unwrap()
      .pick({ id: true, name: true, round: true, board: true, arena: true })
      .nullable(),
    yourTurn: z.boolean().describe('whether the game waits for your move or your card'),
    offer: z
      .object({ type: z.enum(['draw', 'rematch']), by: side })
      .nullable()
      .describe('the offer that stands'),
    opponent: opponent.nullable().describe('null while the seat is free'),
    ratingChange: z.number().nullable(),
    challenge: z
      .enum(['sent', 'received'])
      .optional()
      .describe('present if it is a challenge that nobody has taken up'),
  });
export type MyGame = z.infer<typeof myGame>;

export const myGamesSchema = z.object({
  games: z.array(myGame),
  next: z.string().nullable().describe('pass it as `after` for the next page'),
});
export type MyGames = z.infer<typeof myGamesSchema>;

export const meAuthSchema = z.object({ key: z.string().nullish() });

/** The `/me` namespace, which takes no command but `ping`. */
export interface MeEvents {
  games: (firstPage: MyGames) => void;
  /** A moderator has changed the player's name or standing, so `GET /api/me` has news. */
  changed: () => void;
}

export const statsSchema = z.object({
  scores: z
    .array(z.object({ opponent, wins: z.int(), draws: z.int(), losses: z.int() }))
    .describe('the most played first. All opponents who are no player count as one, with no id'),
  ratings: z.array(z.object({ at: z.number(), value: z.number() })).describe('after each rated game, the oldest first'),
});
export type Stats = z.infer<typeof statsSchema>;

export const leadersSchema = z.object({ players: z.array(ratedPlayer) });
export type Leaders = z.infer<typeof leadersSchema>;

export const pushKeySchema = z.object({
  key: z.string().nullable().describe('the public VAPID key; null if push is off'),
});

export const endpointSchema = z.object({ endpoint: z.string().max(2000) });

export const subscriptionSchema = endpointSchema.extend({
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  language: language.optional().describe("of the notifications; the request's Accept-Language unless given"),
});
export type SubscriptionRequest = z.infer<typeof subscriptionSchema>;

export type NotificationReason = 'joined' | 'round' | 'turn' | 'hurry' | 'over' | 'challenge' | 'seek';

/** What a service worker is sent. */
export interface PushPayload {
  /** A reminder of an event's start has `tournamentId` instead. */
  readonly gameId?: string;
  readonly tournamentId?: string;
  readonly reason: NotificationReason | 'starting';
  readonly title: string;
  readonly body: string;
  readonly language: string;
}

export const handoverSchema = z.object({ token: z.string().max(100) });
export type Handover = z.infer<typeof handoverSchema>;
