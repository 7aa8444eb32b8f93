/** A position in the editor, legal or not. The rules judge it, by its FEN. */
import { NAMES, parseMove, PIECE_LETTERS, Position, SIDES, SQUARES } from '../../../shared/rules/index.js';
import type { FenError, Kind, Name, Piece, Side, Square } from '../../../shared/rules/index.js';
import { fileOf, kindOf } from '../../../shared/art/badges.js';
import { rowsOf } from '../../../shared/art/squares.js';

export interface Draft {
  /** No two of a side have one name. */
  readonly pieces: readonly Piece[];
  readonly turn: Side;
  /** Letters of `KQkq`. Those that the pieces rule out count for nothing. */
  readonly castling: string;
  readonly enPassant: string;
  readonly quietMoves: string;
  readonly fullMoves: string;
}

/** Where each right needs its king and its rook, which can't have moved and so has its corner's name. */
export const CASTLINGS = [
  { letter: 'K', side: 'white', wing: 'short', king: 'e1', rook: 'h1' },
  { letter: 'Q', side: 'white', wing: 'long', king: 'e1', rook: 'a1' },
  { letter: 'k', side: 'black', wing: 'short', king: 'e8', rook: 'h8' },
  { letter: 'q', side: 'black', wing: 'long', king: 'e8', rook: 'a8' },
] as const;

export function draftOf(position: Position): Draft {
  const [, , castling = '', enPassant = '-', quietMoves = '0', fullMoves = '1'] = position.fen.split(' ');
  return { pieces: position.pieces(), turn: position.turn, castling, enPassant, quietMoves, fullMoves };
}

export const pieceOn = ({ pieces }: Draft, square: Square | null): Piece | undefined =>
  pieces.find((piece) => piece.square === square);

export const withoutPiece = (draft: Draft, square: Square): Draft => ({
  ...draft,
  pieces: draft.pieces.filter((piece) => piece.square !== square),
});

const changing = (draft: Draft, change: (piece: Piece) => Partial<Piece> | false): Draft => ({
  ...draft,
  pieces: draft.pieces.map((piece) => ({ ...piece, ...(change(piece) || {}) })),
});

/** Only a pawn changes its kind, and never to a king. */
export const namesFor = (kind: Kind): Name[] =>
  NAMES.filter((name) => kindOf(name) === kind || (kindOf(name) === 'pawn' && kind !== 'king'));

/** A name of the piece's own kind from the nearest file, or else a pawn's. */
function freeName({ pieces }: Draft, { side, kind, square }: Omit<Piece, 'name' | 'crowned'>): Name | undefined {
  const misfit = (name: Name) =>
    (kindOf(name) === kind ? 0 : 8) + Math.abs(fileOf(name).charCodeAt(0) - square.charCodeAt(0));
  return namesFor(kind)
    .filter((name) => !pieces.some((piece) => piece.side === side && piece.name === name))
    .sort((a, b) => misfit(a) - misfit(b))[0];
}

/** Null if the side has no name left for such a piece. A king that is on the board already moves here. */
export function withPiece(draft: Draft, side: Side, kind: Kind, square: Square): Draft | null {
  const goes = (piece: Piece) =>
    piece.square === square || (kind === 'king' && piece.side === side && piece.kind === kind);
  const rest = { ...draft, pieces: draft.pieces.filter((piece) => !goes(piece)) };
  const name = freeName(rest, { side, kind, square });
  return name ? { ...rest, pieces: [...rest.pieces, { side, kind, square, name, crowned: false }] } : null;
}

/** Every piece may go to every empty square. */
export function freeMoves(draft: Draft): string[] {
  const empty = SQUARES.filter((square) => !pieceOn(draft, square));
  return draft.pieces.flatMap(({ square }) => empty.map((to) => square + to));
}

export function withMove(draft: Draft, move: string): Draft {
  const parts = parseMove(move);
  return changing(draft, ({ square }) => square === parts?.from && { square: parts.to });
}

/** The piece that has the name takes this one's old name, or a free one. Null if there is none that it can have. */
export function withName(draft: Draft, piece: Piece, name: Name): Draft | null {
  const holder = draft.pieces.find((other) => other !== piece && other.side === piece.side && other.name === name);
  const instead = holder && (namesFor(holder.kind).includes(piece.name) ? piece.name : freeName(draft, holder));
  if (holder && !instead) return null;
  return changing(draft, (one) => (one === piece ? { name } : one === holder && { name: instead }));
}

export const withCrown = (draft: Draft, piece: Piece, crowned: boolean): Draft =>
  changing(draft, (one) => one.side === piece.side && { crowned: crowned && one === piece });

export function mayCastle(draft: Draft, { side, king, rook }: (typeof CASTLINGS)[number]): boolean {
  const stands = (square: Square, name: string) =>
    pieceOn(draft, square)?.side === side && pieceOn(draft, square)?.name === name;
  return stands(king, 'Ke') && stands(rook, `R${rook.charAt(0)}`);
}

function write(draft: Draft, enPassant: string): string {
  const rows = rowsOf('white').map((row) => row.map((square) => pieceOn(draft, square)));
  const letterOf = ({ side, kind, crowned }: Piece) => {
    const letter = PIECE_LETTERS[kind] || 'P';
    return (side === 'white' ? letter : letter.toLowerCase()) + (crowned ? '*' : '');
  };
  const ranks = rows.map((row) => row.map((piece) => (piece ? letterOf(piece) : ' ')).join(''));
  const placement = ranks.join('/').replace(/ +/g, ({ length }) => String(length));
  const rights = CASTLINGS.filter((right) => draft.castling.includes(right.letter) && mayCastle(draft, right));
  const castling = rights.map(({ letter }) => letter).join('') || '-';
  const names = rows.flat().map((piece) => piece?.name ?? '');
  const counters = [draft.quietMoves || '?', draft.fullMoves || '?'];
  return [placement, draft.turn.charAt(0), castling, enPassant, ...counters, names.join('')].join(' ').trim();
}

/** The squares that a pawn may just have skipped, next to a pawn of the side to move. */
export const enPassantSquares = (draft: Draft): Square[] =>
  SQUARES.filter((square) => {
    const read = /[36]/.test(square) && Position.fromFen(write(draft, square));
    return read && read.ok && draftOf(read.value).enPassant === square;
  });

/** With all seven fields. */
export const fenOf = (draft: Draft): string =>
  write(draft, enPassantSquares(draft).find((square) => square === draft.enPassant) ?? '-');

export interface DraftFault {
  readonly code: 'noKing' | 'twoKings' | 'lastRank' | 'check' | `fen-${FenError}`;
  readonly side: Side;
  /** The pieces at fault. */
  readonly squares: readonly Square[];
}

/** The position, or why the rules refuse it, with the pieces to blame where they can be named. */
export function judgeDraft(draft: Draft): Position | DraftFault {
  const read = Position.fromFen(fenOf(draft));
  if (read.ok) return read.value;
  for (const side of SIDES) {
    const own = (test: (piece: Piece) => boolean) =>
      draft.pieces.filter((piece) => piece.side === side && test(piece)).map(({ square }) => square);
    const royals = own(({ kind, crowned }) => kind === 'king' || crowned);
    const pawns = own(({ kind, square }) => kind === 'pawn' && square.endsWith(side === 'white' ? '8' : '1'));
    if (pawns.length > 0) return { code: 'lastRank', side, squares: pawns };
    if (royals.length !== 1) return { code: royals.length === 0 ? 'noKing' : 'twoKings', side, squares: royals };
    if (read.error.code === 'check' && side !== draft.turn) return { code: 'check', side, squares: royals };
  }
  return { code: `fen-${read.error.code}`, side: draft.turn, squares: [] };
}

export function isDraft(value: unknown): boolean {
  const { pieces, turn, castling, enPassant, quietMoves, fullMoves } = value as Record<keyof Draft, unknown>;
  const isPiece = (piece: Piece | null) =>
    piece &&
    SIDES.includes(piece.side) &&
    SQUARES.includes(piece.square) &&
    NAMES.includes(piece.name) &&
    piece.kind in PIECE_LETTERS;
  const texts = [turn, castling, enPassant, quietMoves, fullMoves];
  return Array.isArray(pieces) && pieces.every(isPiece) && texts.every((text) => typeof text === 'string');
}
