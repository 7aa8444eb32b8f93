/**
 * What is stored. A room is its events, and they hold outcomes (the throw, a pass, a crowning, the result) so that a
 * later change of a house ruling can't rewrite an old game. A change to these shapes needs a new `EVENT_FORMAT`.
 */
import type { BotLevel, CountCall, ShownRating, TimeControl } from '../protocol/index.js';
import type { Card, DiceSetting, Move, Result, Side, Throw } from '../rules/index.js';
import type { Clock } from './clock.js';
import type { Correction } from './corrections.js';

export const EVENT_FORMAT = 1;

/** A game's place in its tournament. */
export interface Fixture {
  readonly id: string;
  readonly name: string;
  readonly round: number;
  readonly board: number;
  /** The time for choosing a card, and again for each move until both sides have made one. A league goes by its days. */
  readonly forfeitMs: number;
  /** Its round and board then mean nothing to a player. */
  readonly arena?: true;
  /** The tournament is listed, so the two may be strangers. */
  readonly listed?: true;
}

/** What ended a tournament game, if its players did not. */
export type DecidedBy = 'no-show' | 'organiser';

export interface Settings {
  readonly dice: DiceSetting;
  readonly timeControl: TimeControl | null;
  readonly listed: boolean;
  /** The first position as a FEN with names, if it is not the usual set-up. */
  readonly start?: string;
  readonly days?: number;
  readonly rated?: true;
  readonly chat?: false;
  /** A newcomer listed it from an address that had listed many, so the lobby gives it less room. */
  readonly surplus?: true;
  /** The id of the one player who may take the free seat. */
  readonly opponent?: string;
  readonly tournament?: Fixture;
}

export interface RoomSecrets {
  readonly seed: string;
  readonly seedHash: string;
  /** Turns a guest's retry key into a token. Unlike the seed it is never published. */
  readonly pepper: string;
}

/** A rating, unrounded, with its deviation. */
export interface Strength {
  readonly rating: number;
  readonly deviation: number;
}

export interface SeatPlayer {
  readonly id: string;
  /** The seat's token works only while the player's key has this version. */
  readonly keyVersion: number;
  /** As the game began with it, like `strength`, which is missing before store format 6. */
  readonly rating: ShownRating;
  readonly strength?: Strength;
}

export interface Seat {
  readonly name: string | null;
  /** Null if no token opens the seat: the computer's, or one that a player has given up or passed on. */
  readonly tokenHash: string | null;
  readonly bot: BotLevel | null;
  readonly player?: SeatPlayer;
}

export interface Choice {
  readonly card: Card;
  readonly salt: string;
  readonly commitment: string;
}

export type RoomEvent =
  | { readonly type: 'created'; readonly settings: Settings; readonly secrets: RoomSecrets }
  | { readonly type: 'seated'; readonly side: Side; readonly seat: Seat }
  | { readonly type: 'reseated'; readonly side: Side; readonly seat: Seat }
  /** The two players have met too often for this game to be rated. */
  | { readonly type: 'repeated' }
  /** Load has cut the computer's search short, so the game is not rated. */
  | { readonly type: 'hurried' }
  | { readonly type: 'count-called'; readonly call: CountCall }
  /** The tournament has now been paused or resumed so many times, so an odd number is a pause. */
  | { readonly type: 'pause-toggled'; readonly toggles: number }
  | { readonly type: 'extended'; readonly until: number }
  /** The room has now had the first `count` of the store's corrections. */
  | { readonly type: 'retimed'; readonly apply: readonly Correction[]; readonly count: number }
  | { readonly type: 'reminded' }
  /** In service time. */
  | { readonly type: 'refunded'; readonly side: Side; readonly until: number }
  /** In service time. */
  | { readonly type: 'awaited'; readonly until: number }
  | { readonly type: 'chose'; readonly side: Side; readonly choice: Choice }
  | { readonly type: 'threw'; readonly faces: Throw }
  | { readonly type: 'moved'; readonly move: Move; readonly crowned?: true }
  | { readonly type: 'passed' }
  | { readonly type: 'clocked'; readonly clock: Clock }
  | { readonly type: 'ended'; readonly result: Result; readonly by?: Side; readonly decidedBy?: DecidedBy }
  | { readonly type: 'draw-offered'; readonly side: Side }
  /** `by` is the offerer's own side for a withdrawal, and is missing in older stores. */
  | { readonly type: 'draw-declined'; readonly by?: Side }
  | {
      readonly type: 'rematch-offered';
      readonly side: Side;
      readonly tokenHash: string | null;
      readonly keyVersion?: number;
    }
  | { readonly type: 'rematch-declined'; readonly by?: Side }
  | { readonly type: 'rematch-agreed'; readonly id: string };

/** All that one command did. It is stored whole or not at all, and `seq` becomes the room's version. */
export interface Change {
  readonly seq: number;
  readonly at: number;
  readonly events: readonly RoomEvent[];
}
