import { accept, refuse, type Outcome, type Refused } from '../common/outcome.js';
import { isAttacked } from './attacks.js';
import { Board } from './board.js';
import { BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from './codes.js';
import { cellKind, cellSide, KIND_LETTERS, packCell, squareIndex } from './codes.js';
import { guessNames, readNames } from './naming.js';
import { SQUARES } from './types.js';
import { quoted } from '../common/text.js';

export const INITIAL_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export type FenError =
  'fields' | 'board' | 'pieces' | 'pawns' | 'turn' | 'castling' | 'en-passant' | 'counters' | 'check' | 'names';
type Fault = Refused<FenError> | undefined;

/** The letter of each cell's side and kind, at `cell & 15`. */
const LETTERS = `${KIND_LETTERS.toUpperCase()} ${KIND_LETTERS}`;
const ZERO = '0'.charCodeAt(0);
const STAR = '*'.charCodeAt(0);
const SLASH = '/'.charCodeAt(0);
const RIGHTS = 'KQkq';
/** The same rights as Shredder-FEN writes them, by the rook's file. */
const RIGHTS_BY_FILE = 'HAha';
const SIDE_NAMES = ['White', 'Black'];

/** Far past the fifty-move rule, and within what `Board.unmake` can restore. */
const MAX_QUIET_MOVES = 1000;
const MAX_FULL_MOVES = 1_000_000;

export function writeFen(board: Board): string {
  // Character codes, since a server writes one FEN for each move, and adding to a string takes twice as long.
  const codes = [];
  for (let rank = 7; rank >= 0; rank--) {
    let empty = 0;
    for (let square = rank * 8; square < rank * 8 + 8; square++) {
      const cell = board.cells[square]!;
      if (cell === 0) {
        empty++;
        continue;
      }
      if (empty > 0) codes.push(ZERO + empty);
      empty = 0;
      codes.push(LETTERS.charCodeAt(cell & 15));
      if (cellKind(cell) !== KING && square === board.royal(cellSide(cell))) codes.push(STAR);
    }
    if (empty > 0) codes.push(ZERO + empty);
    if (rank > 0) codes.push(SLASH);
  }
  const placement = String.fromCharCode(...codes);
  let rights = '';
  for (let bit = 0; bit < RIGHTS.length; bit++) if ((board.castling >> bit) & 1) rights += RIGHTS.charAt(bit);
  const turn = board.turn === WHITE ? 'w' : 'b';
  const enPassant = board.enPassant < 0 ? '-' : SQUARES[board.enPassant];
  return [placement, turn, rights || '-', enPassant, board.quietMoves, board.fullMoves].join(' ');
}

/** A FEN's fields. Addresses have underscores between them, and word processors lengthen the dashes. */
export const fenFields = (fen: string): string[] => fen.replace(/\p{Pd}/gu, '-').match(/[^\s_;]+/g) ?? [];

/** Reads a FEN that may lack its two counters or add the pieces' names, and refuses a position that the rules can't play from. */
export function readFen(fen: string): Outcome<Board, FenError> {
  const fields = fenFields(fen);
  if (![4, 6, 7].includes(fields.length)) {
    return refuse(
      'fields',
      `a FEN has 6 fields, or 4 without the counters, or 7 with the names, but this has ${fields.length}`,
    );
  }
  const [placement = '', turn = '', rights = '', enPassant = '', quietMoves = '0', fullMoves = '1', names] = fields;
  const board = new Board();
  const fault =
    readPlacement(board, placement) ??
    readTurn(board, turn) ??
    readCastling(board, rights) ??
    readEnPassant(board, enPassant) ??
    readCounters(board, quietMoves, fullMoves) ??
    (names === undefined ? undefined : readNames(board, names));
  if (fault) return fault;
  if (names === undefined) for (const side of [WHITE, BLACK]) guessNames(board, side);
  return accept(board);
}

function readPlacement(board: Board, placement: string): Fault {
  const rows = placement.split('/');
  if (rows.length !== 8) return refuse('board', `the board needs 8 ranks, but has ${rows.length}`);
  const royals: number[] = [];
  for (const [index, row] of rows.entries()) {
    const rank = 7 - index;
    let file = 0;
    for (const [token] of row.matchAll(/[pnbrq]\*|./giu)) {
      if (/^[1-8]$/.test(token)) {
        file += Number(token);
        continue;
      }
      const cell = LETTERS.indexOf(token.charAt(0));
      if (token === '*') return refuse('board', `the * on rank ${rank + 1} must follow a piece other than a king`);
      if (cell < 0)
        return refuse('board', `${quoted(token)} on rank ${rank + 1} is not a piece or a count from 1 to 8`);
      if (cellKind(cell) === PAWN && rank === (cellSide(cell) === WHITE ? 7 : 0)) {
        return refuse('pieces', `a pawn on rank ${rank + 1}, its last, would have promoted`);
      }
      if (cellKind(cell) === KING || token.endsWith('*')) royals.push(rank * 8 + file);
      board.cells[rank * 8 + file++] = cell;
    }
    if (file !== 8) return refuse('board', `rank ${rank + 1} needs 8 squares, but has ${file}`);
  }

  for (const side of [WHITE, BLACK]) {
    const own = royals.filter((square) => cellSide(board.cells[square]!) === side);
    const count = board.cells.filter((cell) => cell !== 0 && cellSide(cell) === side).length;
    if (own.length !== 1) {
      return refuse('pieces', `${SIDE_NAMES[side]} needs one king or one crowned piece, but has ${own.length}`);
    }
    if (count > 16) return refuse('pieces', `${SIDE_NAMES[side]} has ${count} pieces, more than 16`);
    board.setRoyal(side, own[0]!);
  }
  return countPawns(board, WHITE) ?? countPawns(board, BLACK);
}

/** Each pawn, and each piece beyond those of the usual set-up, needs the name of one of the eight pawns. */
function countPawns({ cells }: Board, side: number): Fault {
  const count = (kind: number) => cells.filter((cell) => cell === packCell(0, side, kind)).length;
  const extra = (kind: number) => Math.max(0, count(kind) - (kind === QUEEN ? 1 : 2));
  const [pawns, promoted] = [count(PAWN), extra(KNIGHT) + extra(BISHOP) + extra(ROOK) + extra(QUEEN)];
  if (pawns + promoted <= 8) return undefined;
  const others = promoted > 0 ? ` and ${promoted} promoted piece${promoted > 1 ? 's' : ''}` : '';
  return refuse('pawns', `${SIDE_NAMES[side]} has ${pawns} pawns${others}, but a side has only 8 pawns`);
}

function readTurn(board: Board, turn: string): Fault {
  if (turn !== 'w' && turn !== 'b') return refuse('turn', `the side to move must be w or b, not ${quoted(turn)}`);
  board.turn = turn === 'w' ? WHITE : BLACK;
  const waiting = board.turn ^ 1;
  if (!isAttacked(board, board.royal(waiting), board.turn)) return undefined;
  return refuse('check', `${SIDE_NAMES[waiting]} is in check but is not to move (a king attacks like a queen)`);
}

/** Editors leave a right standing when its king or its rook is moved away. It then counts for nothing. */
function readCastling(board: Board, rights: string): Fault {
  if (!/^[KQA-H-]{1,4}$/i.test(rights) || /(\w).*\1/.test(rights)) {
    return refuse('castling', `the castling rights must be - or letters from KQkq, each once, not ${quoted(rights)}`);
  }
  for (let bit = 0; bit < RIGHTS.length; bit++) {
    const side = bit >> 1;
    const [king, rook] = [board.cells[side * 56 + 4], board.cells[side * 56 + (bit & 1 ? 0 : 7)]];
    const claimed = rights.includes(RIGHTS.charAt(bit)) || rights.includes(RIGHTS_BY_FILE.charAt(bit));
    if (claimed && king === packCell(0, side, KING) && rook === packCell(0, side, ROOK)) board.castling |= 1 << bit;
  }
  return undefined;
}

function readEnPassant(board: Board, text: string): Fault {
  if (text === '-') return undefined;
  const rank = board.turn === WHITE ? '6' : '3';
  if (!/^[a-h]\d$/.test(text) || !text.endsWith(rank)) {
    return refuse('en-passant', `the en passant square must be - or on rank ${rank}, not ${quoted(text)}`);
  }
  const skipped = squareIndex(text);
  const landed = skipped ^ 8;
  const started = 2 * skipped - landed;
  const { cells, turn } = board;
  if (cells[landed] !== packCell(0, turn ^ 1, PAWN) || cells[skipped] !== 0 || cells[started] !== 0) {
    return refuse('en-passant', `no pawn can just have double-stepped over the en passant square ${text}`);
  }
  // Other programs write the square after every double step; here it stands only when a pawn is next to it.
  if (!board.pawnAttacks(turn, skipped)) return undefined;
  if (landed === board.royal(turn ^ 1)) {
    return refuse('en-passant', `a crowned pawn can't have double-stepped over ${text}, which a pawn attacks`);
  }
  board.enPassant = skipped;
  return undefined;
}

function readCounters(board: Board, quietMoves: string, fullMoves: string): Fault {
  const within = (text: string, min: number, max: number) => /^\d+$/.test(text) && +text >= min && +text <= max;
  if (!within(quietMoves, 0, MAX_QUIET_MOVES)) {
    return refuse('counters', `the fifty-move count must be from 0 to ${MAX_QUIET_MOVES}, not ${quoted(quietMoves)}`);
  }
  if (!within(fullMoves, 0, MAX_FULL_MOVES)) {
    return refuse('counters', `the move number must be from 1 to ${MAX_FULL_MOVES}, not ${quoted(fullMoves)}`);
  }
  board.quietMoves = Number(quietMoves);
  // Some programs count the moves from 0.
  board.fullMoves = Number(fullMoves) || 1;
  return undefined;
}
