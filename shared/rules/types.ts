export const SIDES = ['white', 'black'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Readonly<Record<Side, T>>;

export const opponent = (side: Side): Side => (side === 'white' ? 'black' : 'white');

export const bySide = <T>(value: (side: Side) => T): BySide<T> => ({ white: value('white'), black: value('black') });

export const withSide = <T>(pair: BySide<T>, side: Side, value: T): BySide<T> =>
  side === 'white' ? { white: value, black: pair.black } : { white: pair.white, black: value };

export const KINDS = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'] as const;
export type Kind = (typeof KINDS)[number];

/** Each piece keeps one name for the whole game: its starting kind and file. */
// prettier-ignore
export const NAMES = [
  'Ra', 'Nb', 'Bc', 'Qd', 'Ke', 'Bf', 'Ng', 'Rh',
  'Pa', 'Pb', 'Pc', 'Pd', 'Pe', 'Pf', 'Pg', 'Ph',
] as const;
export type Name = (typeof NAMES)[number];

/** A card names a hidden king: any piece but the king figure. */
export type Card = Exclude<Name, 'Ke'>;
export const CARDS = NAMES.filter((name): name is Card => name !== 'Ke');

/** Each side's card, or null where it isn't known. */
export type KnownCards = BySide<Card | null>;
export const UNKNOWN_CARDS: KnownCards = { white: null, black: null };

/** A die face names a piece, or is the joker. */
export const FACES = [...NAMES, 'J'] as const;
export type Face = (typeof FACES)[number];

/** One face of each of the three dice. */
export type Throw = readonly Face[];

export const DICE_SETTINGS = ['pieces', 'kinds', 'off'] as const;
export type DiceSetting = (typeof DICE_SETTINGS)[number];

export const FILES = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'] as const;
export const RANKS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;
export type Square = `${(typeof FILES)[number]}${(typeof RANKS)[number]}`;

/** a1, b1, … h8: a square's place in this list is its index on a `Board`. */
export const SQUARES: readonly Square[] = RANKS.flatMap((rank) => FILES.map((file) => `${file}${rank}` as const));

/** `e2e4`, `a7b8n`, `e1h1` for castling, or `pass`. */
export type Move = string;
export const PASS = 'pass';

export interface Piece {
  readonly side: Side;
  readonly name: Name;
  /** What it is now: a promoted pawn keeps its name and changes its kind. */
  readonly kind: Kind;
  readonly square: Square;
  readonly crowned: boolean;
}

export interface Turn {
  readonly move: Move;
  readonly throw: Throw | null;
}

/** Until each side has made a move, a game can be called off and its clocks stand still. A pass is no move. */
export const bothHaveMoved = (turns: readonly Pick<Turn, 'move'>[]): boolean =>
  [0, 1].every((parity) => turns.some(({ move }, ply) => ply % 2 === parity && move !== PASS));

export const SCORES = ['1-0', '0-1', '1/2-1/2', '*'] as const;
export type Score = (typeof SCORES)[number];

/** The endings that the board decides by itself, in the order in which they are tested. */
export const BOARD_REASONS = [
  'checkmate',
  'both-kings-dead',
  'stalemate',
  'bare-kings',
  'repetition',
  'fifty-moves',
] as const;
export const REASONS = [
  ...BOARD_REASONS,
  'resignation',
  'timeout',
  'abandonment',
  'agreement',
  'count',
  'aborted',
] as const;
export type Reason = (typeof REASONS)[number];

export interface Result {
  readonly score: Score;
  readonly reason: Reason;
}

export const win = (side: Side, reason: Reason): Result => ({ score: side === 'white' ? '1-0' : '0-1', reason });
export const draw = (reason: Reason): Result => ({ score: '1/2-1/2', reason });
