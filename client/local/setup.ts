import type { BotLevel, TimeControl } from '../../shared/protocol/index.js';
import {
  Game,
  type BySide,
  type Card,
  type DiceSetting,
  type KnownCards,
  type Position,
  type Side,
} from '../../shared/rules/index.js';

/** The device has one current game of each kind: two people's, and one against the computer. */
export const GAME_KINDS = ['local', 'practice'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

/** All that is chosen before a game on this device. */
export interface Setup {
  readonly dice: DiceSetting;
  readonly clock?: TimeControl | null;
  readonly names?: BySide<string>;
  readonly computer?: { readonly side: Side; readonly level: BotLevel };
  /** Set if a game against the computer has no hints and no takebacks. */
  readonly unaided?: boolean;
  /** A FEN with names, if the game doesn't begin with the usual set-up. */
  readonly start?: string;
  /** The cards that come with the position. The others are still to be chosen. */
  readonly cards?: KnownCards;
}

/** The cards that a side can choose in a position. A crowned piece is its card, and a lone king figure has lost it. */
export function possibleCards(position: Position, side: Side): Card[] {
  const standing = position.livingCards(side);
  if (position.isCrowned(side)) return standing.filter((card) => card === position.royal(side).name);
  return standing.length > 0 ? standing : ['Pa'];
}

/** Whether no game can go on from a position. A mated side that has yet to choose its card will crown it. */
export function endsAtOnce(position: Position, cards: KnownCards): boolean {
  const { goesOn, cardNeeded } = Game.start({ cards, position });
  return !goesOn && cardNeeded !== position.turn;
}
