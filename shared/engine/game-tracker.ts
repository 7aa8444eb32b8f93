import {
  cellName,
  cellSide,
  generateMoves,
  inCheck,
  isAttacked,
  ALL_PIECES,
  MAX_MOVES,
  moveFrom,
  moveText,
  namedPieces,
  squareIndex,
  type Board,
} from '../rules/engine.js';
import {
  NAMES,
  opponent,
  PASS,
  Position,
  SIDES,
  type DiceSetting,
  type KnownCards,
  type Move,
  type Side,
  type Turn,
} from '../rules/index.js';
import { crownIfMated } from '../rules/endings.js';
import { mixBits } from './random.js';

/** How the odds that an enemy piece is the hidden king change with the way its owner treats it. */
const LEFT_IN_DANGER = 0.7;
const PUT_IN_DANGER = 0.5;
const RESCUED = 1.3;
/** People bluff, so no piece is ever ruled out or taken for certain. */
const LEAST_SUSPICION = 0.15;
const MOST_SUSPICION = 3;

const scratch = new Int32Array(MAX_MOVES);

/** Follows a game for one player: the board, the repetition counts, and the odds of each enemy card. */
export class GameTracker {
  /** The position as a search wants it. */
  board: Board;
  readonly side: number;
  /** By name, the relative odds of being the enemy's card. Captured pieces keep theirs. */
  readonly cardOdds = new Float64Array(NAMES.length);
  private readonly seen = new Map<number, number>();

  constructor(
    readonly dice: DiceSetting,
    side: Side,
    private position = Position.initial,
  ) {
    this.board = position.toBoard();
    this.side = SIDES.indexOf(side);
    for (const card of position.livingCards(opponent(side))) this.cardOdds[NAMES.indexOf(card)] = 1;
    this.countPosition();
  }

  /** `shown` need hold a card only once a checkmate has shown it. */
  observe({ move, throw: thrown }: Turn, shown: KnownCards): void {
    const { board } = this;
    if (move !== PASS && board.turn !== this.side && !inCheck(board))
      this.weighEnemyMove(board.encode(move), thrown ? namedPieces(board, thrown, this.dice) : ALL_PIECES);
    this.position = crownIfMated(this.position.apply(move), shown);
    this.board = this.position.toBoard();
    if (move !== PASS) this.countPosition();
  }

  encode(move: Move): number {
    const end = generateMoves(this.board, scratch, 0, 1 << cellName(this.board.cells[squareIndex(move)]!));
    const code = scratch.subarray(0, end).find((code) => moveText(code) === move);
    if (code === undefined) throw new RangeError(`${move} is not a legal move`);
    return code;
  }

  timesSeen(key: number): number {
    return this.seen.get(key) ?? 0;
  }

  /** How often the position after this move has already stood. */
  timesSeenAfter(move: number): number {
    const undo = this.board.make(move);
    const times = this.timesSeen(this.key());
    this.board.unmake(move, undo);
    return times;
  }

  /** Learns from what an enemy move does for the pieces that were free to move. */
  private weighEnemyMove(move: number, named: number): void {
    const mover = cellName(this.board.cells[moveFrom(move)]!);
    const before = this.endangered();
    const undo = this.board.make(move);
    const after = this.endangered();
    this.board.unmake(move, undo);
    this.cardOdds.forEach((odds, name) => {
      const bit = 1 << name;
      if (odds === 0 || !(named & bit)) return;
      if (after & bit) odds *= name === mover ? PUT_IN_DANGER : LEFT_IN_DANGER;
      else if (before & bit && name === mover) odds *= RESCUED;
      this.cardOdds[name] = Math.min(MOST_SUSPICION, Math.max(LEAST_SUSPICION, odds));
    });
  }

  private endangered(): number {
    const { board, side } = this;
    let names = 0;
    for (let square = 0; square < 64; square++) {
      const cell = board.cells[square]!;
      if (cell !== 0 && cellSide(cell) !== side && isAttacked(board, square, side)) names |= 1 << cellName(cell);
    }
    return names;
  }

  private countPosition(): void {
    if (this.board.quietMoves === 0) this.seen.clear();
    const key = this.key();
    this.seen.set(key, (this.seen.get(key) ?? 0) + 1);
  }

  /** A hash of the board as it stands. */
  key(): number {
    const { cells, turn, castling, enPassant } = this.board;
    let key = mixBits(turn | (castling << 1) | (enPassant << 5));
    // Names are left out, as in the rule of repetition.
    for (let square = 0; square < 64; square++) key = mixBits(key + 1 + (cells[square]! & 15));
    return key;
  }
}
