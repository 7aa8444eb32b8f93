import { refuse } from '../common/outcome.js';
import type { Ack, CountCall, ErrorCode, OfferAction, PairingScore } from '../protocol/index.js';
import type { BySide, Move, Side, Throw } from '../rules/index.js';
import type { Choice, RoomEvent, RoomSecrets, Seat, SeatPlayer } from './events.js';

/** How a tournament wants one of its games to be. */
export interface Instructions {
  readonly names: BySide<string | null>;
  /** Any that the organiser has set. */
  readonly score: PairingScore | null;
  readonly count: CountCall | null;
  readonly pauseToggles: number;
}

/** A request, with any randomness that it needs already drawn, so that deciding it is pure. */
export type Command =
  /** `host` is the other seat's player as they are now. `repeated` says that the two have met too often to be rated. */
  | { readonly type: 'join'; readonly seat: Seat; readonly host?: SeatPlayer | undefined; readonly repeated?: boolean }
  | { readonly type: 'rename'; readonly playerId: string; readonly name: string | null }
  | { readonly type: 'decline'; readonly playerId: string }
  /** From the computer, whose search has been cut short. */
  | { readonly type: 'hurry' }
  | { readonly type: 'adopt'; readonly side: Side; readonly player: SeatPlayer }
  | { readonly type: 'release'; readonly playerId: string; readonly heir: SeatPlayer | undefined }
  | { readonly type: 'choose'; readonly side: Side; readonly choice: Choice }
  | { readonly type: 'move'; readonly side: Side; readonly ply: number; readonly move: Move; readonly lag: number }
  | { readonly type: 'resign'; readonly side: Side }
  | { readonly type: 'abort'; readonly side: Side }
  | { readonly type: 'claim'; readonly side: Side; readonly opponentGoneFor: number }
  | { readonly type: 'draw'; readonly side: Side; readonly action: OfferAction }
  | {
      readonly type: 'rematch';
      readonly side: Side;
      readonly action: OfferAction;
      /** What will open the sender's seat in the new game. */
      readonly tokenHash: string | null;
      /** The seats' players as they are now. */
      readonly players?: BySide<SeatPlayer | undefined>;
      readonly repeated?: boolean;
      /** The new game and, from the computer, which commits first, its choice in it. */
      readonly next: { readonly id: string; readonly secrets: RoomSecrets; readonly choice?: Choice };
    }
  | ({ readonly type: 'arbitrate' } & Instructions)
  /** Asks for nothing, so that only a deadline that has passed takes effect. */
  | { readonly type: 'tick' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export interface Deal {
  readonly id: string;
  readonly seed: string;
  readonly commitments: BySide<string>;
}
export type ThrowSource = (deal: Deal, ply: number) => Throw;

export interface Context {
  /** The time of day, in milliseconds since 1970. */
  readonly now: number;
  /** Service time, which the clocks run on. */
  readonly time: number;
  readonly throws: ThrowSource;
}

/** The events that open a room. */
export interface NewRoom {
  readonly id: string;
  readonly events: readonly RoomEvent[];
}

/** A refusal can come with events: a move that arrives too late is refused, and the flag falls. */
export interface Decision {
  readonly answer: Ack;
  readonly events: readonly RoomEvent[];
  /** A new room, stored together with the events. */
  readonly founds?: NewRoom;
}

export const OK: Ack = { ok: true };

export const granted = (...events: RoomEvent[]): Decision => ({ answer: OK, events });

export const refused = (code: ErrorCode, message: string): Decision => ({ answer: refuse(code, message), events: [] });
