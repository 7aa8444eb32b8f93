/** What the phone knows of a game on a real board: the cards and the throws, but nothing of the position. */
import { CARDS, DICE_SETTINGS, isThrow, opponent, SIDES } from '../../../shared/rules/index.js';
import type { BySide, Card, DiceSetting, Side, Throw } from '../../../shared/rules/index.js';

export interface WoodenTurn {
  readonly side: Side;
  /** Null for a player in check. */
  readonly faces: Throw | null;
}

export interface WoodenGame {
  readonly id: string;
  readonly dice: DiceSetting;
  readonly cards: BySide<Card | null>;
  /** The turn on show. Null at the start, and after a crowning. */
  readonly turn: WoodenTurn | null;
  readonly previous: WoodenTurn | null;
  /** Whose turn begins next. */
  readonly next: Side;
  /** Whether the last step was undone. */
  readonly undone: boolean;
  /** The throw of a turn that was undone. It comes again, so that nobody can throw twice. */
  readonly spare: Throw | null;
  /** The side whose card is on show, until the players say whether that piece is on the board. */
  readonly mated: Side | null;
  readonly crowned: readonly Side[];
  readonly over: boolean;
  /** Null unless a checkmate ended the game. */
  readonly beaten: Side | null;
}

const NO_TURN = { turn: null, previous: null, undone: false, spare: null };

export const newGame = (id: string, dice: DiceSetting): WoodenGame => ({
  id,
  dice,
  cards: { white: null, black: null },
  ...NO_TURN,
  next: 'white',
  mated: null,
  crowned: [],
  over: false,
  beaten: null,
});

/** Begins the next turn. Without `thrown` its player is in check. */
export const beginTurn = (game: WoodenGame, thrown: Throw | null): WoodenGame => ({
  ...game,
  previous: game.turn,
  turn: { side: game.next, faces: thrown && ((game.undone ? game.spare : null) ?? thrown) },
  next: opponent(game.next),
  undone: false,
  // It outlasts a check, which may be undone too.
  spare: thrown || !game.undone ? null : game.spare,
});

export const undoTurn = (game: WoodenGame): WoodenGame =>
  game.turn && !game.undone
    ? {
        ...game,
        turn: game.previous,
        previous: null,
        next: game.turn.side,
        undone: true,
        spare: game.turn.faces ?? game.spare,
      }
    : game;

export const checkmate = (game: WoodenGame, side: Side): WoodenGame =>
  game.crowned.includes(side) ? end(game, side) : { ...game, mated: side };

export const crown = (game: WoodenGame, side: Side): WoodenGame => ({
  ...game,
  ...NO_TURN,
  next: side,
  mated: null,
  crowned: [...game.crowned, side],
});

export const end = (game: WoodenGame, beaten: Side | null): WoodenGame => ({
  ...game,
  mated: null,
  over: true,
  beaten,
});

/** For a checkmate that was none, or an end that was called by mistake. */
export const playOn = (game: WoodenGame): WoodenGame => ({ ...game, mated: null, over: false, beaten: null });

/** Whether something found in storage can be played on. */
export function isWoodenGame(value: unknown): boolean {
  const { id, dice, cards, next, crowned, turn, previous } = value as Partial<WoodenGame>;
  const isTurn = (found?: WoodenTurn | null) =>
    found === null ||
    (!!found && SIDES.includes(found.side) && (!found.faces || (Array.isArray(found.faces) && isThrow(found.faces))));
  return (
    typeof id === 'string' &&
    DICE_SETTINGS.some((setting) => setting === dice) &&
    SIDES.every((side) => [null, ...CARDS].some((card) => card === cards?.[side])) &&
    SIDES.some((side) => side === next) &&
    Array.isArray(crowned) &&
    isTurn(turn) &&
    isTurn(previous)
  );
}
