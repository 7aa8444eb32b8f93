import type { CountCall, Phase, View } from '../protocol/index.js';
import {
  opponent,
  SIDES,
  type BySide,
  type Game,
  type Position,
  type Result,
  type Side,
  type Throw,
  type Turn,
} from '../rules/index.js';
import type { Clock } from './clock.js';
import type { Choice, DecidedBy, RoomSecrets, Seat, Settings } from './events.js';

/** A room's whole state, secrets included. It leaves the server only through `view`. */
export interface Room {
  readonly id: string;
  readonly version: number;
  readonly settings: Settings;
  readonly secrets: RoomSecrets;
  readonly createdAt: number;
  /** The day of `createdAt` in UTC, which every view shows. */
  readonly date: string;
  /** The last change that was more than upkeep. */
  readonly changedAt: number;
  /** When the present wait began: the last move or, before that, the last seat taken or the start of play. */
  readonly movedAt: number;
  readonly endedAt: number | null;
  /** No limit that goes by the time of day runs out before this. */
  readonly extendedTo: number;
  /** How many of the store's corrections the room's times have had. */
  readonly corrections: number;
  /** The service time up to which each side has been given time back. */
  readonly refundedTo: BySide<number>;
  /** Whether the present wait has had its reminder. */
  readonly reminded: boolean;
  /**
   * In service time, when a tournament game stops waiting: for the cards or a first move, which is a forfeit, or for a
   * turn that delays the count.
   */
  readonly waitsUntil: number | null;
  readonly count: CountCall | null;
  readonly pauseToggles: number;
  /** Why a game that was to be rated is not: see the events of these names. */
  readonly unrated: 'repeated' | 'hurried' | null;
  readonly seats: BySide<Seat | null>;
  readonly choices: BySide<Choice | null>;
  readonly start: Position;
  /** Null until both have chosen. */
  readonly game: Game | null;
  readonly turns: readonly Turn[];
  readonly throw: Throw | null;
  /** The ply of the move that had each side's hidden king crowned. */
  readonly crownedAt: BySide<number | null>;
  readonly clock: Clock | null;
  readonly result: Result | null;
  /** Whose command ended the game, so that it is known when it is sent again. */
  readonly endedBy: Side | null;
  readonly decidedBy: DecidedBy | null;
  readonly drawOffer: Side | null;
  readonly drawOfferedAtPly: BySide<number | null>;
  readonly rematchOffer: {
    readonly side: Side;
    readonly tokenHash: string | null;
    readonly keyVersion?: number | undefined;
  } | null;
  readonly declined: View['declined'];
  readonly rematchId: string | null;
}

export function phaseOf(room: Room): Phase {
  if (room.result) return 'over';
  if (room.game) return 'playing';
  return room.seats.white && room.seats.black ? 'choosing' : 'waiting';
}

export const isRated = ({ settings, unrated, count, result }: Room): boolean =>
  settings.rated === true && !unrated && !(count === 'early' && result?.reason === 'count');

export const isPaused = ({ pauseToggles, result }: Room): boolean => pauseToggles % 2 === 1 && !result;

/** The seat of a challenge that has not been taken up, and the player whom it is for. */
export function invitationOf({
  settings,
  seats,
}: Room): { readonly side: Side; readonly playerId: string } | undefined {
  const side = SIDES.find((side) => !seats[side]);
  return side && settings.opponent !== undefined ? { side, playerId: settings.opponent } : undefined;
}

/** Passes count as turns, so the sides alternate strictly. */
export const sideAt = ({ start }: Room, ply: number): Side => (ply % 2 === 0 ? start.turn : opponent(start.turn));

export const sideToMove = (room: Room): Side => sideAt(room, room.turns.length);

export const seatOf = (room: Room, tokenHash: string): Side | undefined =>
  SIDES.find((side) => room.seats[side]?.tokenHash === tokenHash);

export const seatOfPlayer = (room: Room, playerId: string): Side | undefined =>
  SIDES.find((side) => room.seats[side]?.player?.id === playerId);

/** Whether the game needs this side's move or card in order to go on. */
export function waitsFor(room: Room, side: Side): boolean {
  const phase = phaseOf(room);
  return phase === 'playing' ? sideToMove(room) === side : phase === 'choosing' && !room.choices[side];
}
