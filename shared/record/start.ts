/** The position that a record starts from, as its FEN tag gives it, and the numbering of moves from there. */
import { bySide, CARDS, INITIAL_FEN, Position, SIDES, type KnownCards } from '../rules/index.js';
import type { Side } from '../rules/index.js';
import { fenFields } from '../rules/fen.js';
import { note, type Cause, type Note } from './fault.js';

export interface Start {
  readonly position: Position;
  /** Whether the FEN has no seventh field to say which piece is which. */
  readonly namesGuessed: boolean;
  /** Given if the FEN claims castling rights that its board rules out. */
  readonly castlingNote?: Note;
}

const USUAL_START: Start = { position: Position.initial, namesGuessed: false };

export const isUsualStart = (position: Position): boolean =>
  position === Position.initial || position.fenWithNames === Position.initial.fenWithNames;

/** The turns before a position, counted from White's move 1. */
export const pliesBefore = (position: Position): number =>
  2 * (position.toBoard().fullMoves - 1) + SIDES.indexOf(position.turn);

/** The number of a turn's move, with `ply` counted from White's move 1. */
export const moveNumber = (ply: number): number => Math.floor(ply / 2) + 1;

/** Programs leave out the last fields, order or spell the castling rights their own way, and count moves from 0. */
function isInitialFen(fen: string): boolean {
  const [placement = ''] = INITIAL_FEN.split(' ');
  const text = fen.replace(/[\s_;]/g, '');
  const [fields, rights] = /^(?:w(?:([A-Za-z]{4})(?:-(?:0[01]?)?)?)?)?$/.exec(text.slice(placement.length)) ?? [];
  if (!text.startsWith(placement) || fields === undefined) return /^start(?:pos)?$/i.test(text);
  return !rights || ['KQkq', 'AHah'].includes(rights.split('').sort().join(''));
}

/** Joins a field that a line break has split in two, if there is just one way to get a valid FEN. */
function unwrapped(fields: readonly string[]): readonly string[] {
  const isValid = (candidate: readonly string[]) => Position.fromFen(candidate.join(' ')).ok;
  if (fields.length > 8 || isValid(fields)) return fields;
  const [only, other] = fields
    .slice(1)
    .map((_, at) => fields.toSpliced(at, 2, fields.slice(at, at + 2).join('')))
    .filter(isValid);
  return only && !other ? only : fields;
}

/** A FEN without its counters starts at `firstNumber`, the number written before the first move. */
export function readStart(fen: string | undefined, firstNumber?: number | null): Start | Cause {
  if (fen === undefined || isInitialFen(fen)) return USUAL_START;
  const fields = unwrapped(fenFields(fen));
  const read = Position.fromFen(fields.join(' '));
  if (!read.ok) return { code: `fen-${read.error.code}`, values: { detail: read.error.message } };
  const numbered = fields.length === 4 && firstNumber ? Position.fromFen([...fields, 0, firstNumber].join(' ')) : read;
  const [claimed = '', rights = ''] = [fields[2], fenFields(read.value.fen)[2]];
  const dropped = claimed.replaceAll('-', '').length > rights.replace('-', '').length;
  return {
    position: numbered.ok ? numbered.value : read.value,
    namesGuessed: fields.length < 7,
    castlingNote: dropped ? note('castling-dropped', { rights }) : undefined,
  };
}

const crownedPiece = (position: Position, side: Side) => (position.isCrowned(side) ? position.royal(side) : null);

/** A crowned piece is its side's hidden king, so the card is a better guess at its name than its square is. */
export function nameCrownedPieces({ position, namesGuessed }: Start, cards: KnownCards): Position {
  if (!namesGuessed) return position;
  return SIDES.reduce((named, side) => {
    const [crowned, card] = [crownedPiece(named, side), cards[side]];
    if (!crowned || !card) return named;
    const inFenOrder = named
      .pieces()
      .toSorted(
        ({ square: a }, { square: b }) => b.charCodeAt(1) - a.charCodeAt(1) || a.charCodeAt(0) - b.charCodeAt(0),
      );
    const swapped = inFenOrder.map(({ side: owner, name }) =>
      owner !== side ? name : name === crowned.name ? card : name === card ? crowned.name : name,
    );
    const renamed = Position.fromFen(`${named.fen} ${swapped.join('')}`);
    return renamed.ok ? renamed.value : named;
  }, position);
}

/** The cards of the tags, and for a side without one, the card that its crowned piece shows. */
export const cardsShown = (position: Position, cards: KnownCards): KnownCards =>
  bySide((side) => cards[side] ?? CARDS.find((card) => card === crownedPiece(position, side)?.name) ?? null);
