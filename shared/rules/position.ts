import { INITIAL_FEN, readFen, writeFen, type FenError } from './fen.js';
import { accept, unwrap, type Outcome } from '../common/outcome.js';
import { inCheck } from './attacks.js';
import type { Board } from './board.js';
import { ALL_PIECES, cellKind, cellName, cellSide, KING, MAX_MOVES, moveText, moveTo, squareIndex } from './codes.js';
import { namedPieces } from './dice.js';
import { generateMoves } from './movegen.js';
import { writeNames } from './naming.js';
import {
  CARDS,
  KINDS,
  NAMES,
  PASS,
  SIDES,
  SQUARES,
  type Card,
  type DiceSetting,
  type Face,
  type Move,
  type Name,
  type Piece,
  type Side,
  type Square,
} from './types.js';

const scratch = new Int32Array(MAX_MOVES);

/** What stands where, and whose turn it is. Immutable, and it knows nothing of the cards. */
export class Position {
  static readonly initial = unwrap(Position.fromFen(INITIAL_FEN));

  /** Without a seventh field to say which piece is which, each gets the nearest free name of its kind. */
  static fromFen(fen: string): Outcome<Position, FenError> {
    const board = readFen(fen);
    return board.ok ? accept(new Position(board.value)) : board;
  }

  private constructor(private readonly board: Board) {}

  get fen(): string {
    return writeFen(this.board);
  }

  /** The pieces' names in the order of `fen`: the seventh field of a FEN. */
  get names(): string {
    return writeNames(this.board);
  }

  /** All seven fields, from which `fromFen` makes this very position again. */
  get fenWithNames(): string {
    return `${this.fen} ${this.names}`;
  }

  /** Equal for two positions that count as the same in a repetition. */
  get key(): string {
    return this.board.key();
  }

  get turn(): Side {
    return SIDES[this.board.turn]!;
  }

  /** Moves since the last capture, promotion or crowning. */
  get quietMoves(): number {
    return this.board.quietMoves;
  }

  /** The number of the move that is to be made, which rises after each of Black's turns. */
  get fullMoves(): number {
    return this.board.fullMoves;
  }

  get inCheck(): boolean {
    return inCheck(this.board);
  }

  /** Whether the side to move has a legal move, dice aside. */
  get canMove(): boolean {
    return this.hasMove();
  }

  /** Whether only the two king figures remain. */
  get bareKings(): boolean {
    return this.board.cells.every((cell) => cell === 0 || cellKind(cell) === KING);
  }

  /** A mutable copy, for a search. */
  toBoard(): Board {
    return this.board.clone();
  }

  pieceAt(square: Square): Piece | null {
    return this.describe(squareIndex(square));
  }

  /** A piece by its name; null once it has left the board. */
  piece(side: Side, name: Name): Piece | null {
    return this.describe(this.board.find(SIDES.indexOf(side), NAMES.indexOf(name)));
  }

  /** The cards whose pieces a side has on the board. In a starting position, an unknown card is one of these. */
  livingCards(side: Side): Card[] {
    return CARDS.filter((card) => this.piece(side, card));
  }

  pieces(): Piece[] {
    return SQUARES.flatMap((_, square) => this.describe(square) ?? []);
  }

  /** The piece that can be checked: the king figure, or the crowned piece. */
  royal(side: Side): Piece {
    return this.describe(this.board.royal(SIDES.indexOf(side)))!;
  }

  isCrowned(side: Side): boolean {
    return this.board.isCrowned(SIDES.indexOf(side));
  }

  /** The legal moves, of the pieces that `faces` name if any are given. */
  moves(faces: readonly Face[] | null = null, dice: DiceSetting = 'pieces'): Move[] {
    return listMoves(this.board, this.movers(faces, dice));
  }

  /** Whether `moves` would list anything. */
  hasMove(faces: readonly Face[] | null = null, dice: DiceSetting = 'pieces'): boolean {
    return generateMoves(this.board, scratch, 0, this.movers(faces, dice), 1) > 0;
  }

  /** Whether `moves` would list this one. */
  allows(move: Move, faces: readonly Face[] | null = null, dice: DiceSetting = 'pieces'): boolean {
    return this.find(move, this.movers(faces, dice)) !== null;
  }

  /** The pieces of the side to move that `faces` name, whether they can move or not. */
  named(faces: readonly Face[], dice: DiceSetting = 'pieces'): Piece[] {
    const set = namedPieces(this.board, faces, dice);
    return this.pieces().filter(({ side, name }) => side === this.turn && (set >> NAMES.indexOf(name)) & 1);
  }

  /** The moves of the piece on `square`, dice aside, as if it were its side's turn. */
  reach(square: Square): Move[] {
    const cell = this.board.cells[squareIndex(square)];
    if (!cell) return [];
    const board = this.toBoard();
    if (cellSide(cell) !== board.turn) board.pass();
    return listMoves(board, 1 << cellName(cell));
  }

  /** The piece that a legal move would capture, en passant included. */
  captures(move: Move): Piece | null {
    return move === PASS ? null : this.describe(this.board.victim(this.encode(move)));
  }

  /** Like `captures`, for a turn that `apply` takes. */
  victim(move: Move): Piece | null {
    return move === PASS ? null : this.describe(this.board.victim(this.board.encode(move)));
  }

  /** The position after a legal move or a pass, dice aside and before any crowning. Throws on any other move. */
  after(move: Move): Position {
    const board = this.toBoard();
    if (move !== PASS) board.make(this.encode(move));
    else if (this.inCheck) throw new RangeError(`a player in check can't pass, in ${this.fen}`);
    else board.pass();
    return new Position(board);
  }

  /** The position after a turn that was once accepted. No rule judges it again, as rulings may have changed since. */
  apply(move: Move): Position {
    const board = this.toBoard();
    if (move === PASS) board.pass();
    else board.make(board.encode(move));
    return new Position(board);
  }

  /** The side to move loses its king figure and crowns its card. Null if it has no such piece, or has crowned. */
  crown(card: Card): Position | null {
    const square = this.board.find(this.board.turn, NAMES.indexOf(card));
    if (square < 0 || this.board.isCrowned(this.board.turn)) return null;
    const board = this.toBoard();
    board.crown(square);
    return new Position(board);
  }

  private movers(faces: readonly Face[] | null, dice: DiceSetting): number {
    return faces ? namedPieces(this.board, faces, dice) : ALL_PIECES;
  }

  private encode(move: Move): number {
    const code = this.find(move, ALL_PIECES);
    if (code === null) throw new RangeError(`${move} is not a legal move in ${this.fen}`);
    return code;
  }

  private find(move: Move, pieces: number): number | null {
    const cell = this.board.cells[squareIndex(move)];
    const count = cell ? generateMoves(this.board, scratch, 0, pieces & (1 << cellName(cell))) : 0;
    const to = squareIndex(move, 2);
    for (let index = 0; index < count; index++) {
      const code = scratch[index]!;
      if (moveTo(code) === to && moveText(code) === move) return code;
    }
    return null;
  }

  private describe(square: number): Piece | null {
    const cell = this.board.cells[square];
    if (!cell) return null;
    return {
      side: SIDES[cellSide(cell)]!,
      name: NAMES[cellName(cell)]!,
      kind: KINDS[cellKind(cell) - 1]!,
      square: SQUARES[square]!,
      crowned: cellKind(cell) !== KING && square === this.board.royal(cellSide(cell)),
    };
  }
}

function listMoves(board: Board, pieces: number): Move[] {
  const count = generateMoves(board, scratch, 0, pieces);
  const moves: Move[] = [];
  for (let index = 0; index < count; index++) moves.push(moveText(scratch[index]!));
  return moves;
}
