/**
 * The one evaluation. A position is worth something different to each who looks at it, so it is valued from four points
 * of view at once: knowing neither card, White's, Black's, or both. Each value is White's *lead*, the chance of a win
 * less that of a loss, before the throw. A fifth number is the chance of a draw, knowing both.
 */
import { cellName, cellSide, generateMoves, ALL_PIECES, MAX_MOVES, WHITE, type Board } from '../rules/engine.js';
import { NAMES, SIDES, type BySide, type KnownCards } from '../rules/index.js';
import { CHECKED, LOSS, LOSS_ALONE, WIN, WIN_ALONE, type Network, type Status } from './network.js';

/** A point of view has a bit for each side whose card it knows. It is also the place of its lead among the five numbers. */
export const PUBLIC = 0;
export const knowing = (side: number): number => 1 << side;
export const BOTH = 3;
export const DRAW = 4;
export const VALUES = 5;

/** By name, the chance that a piece is its side's hidden king, for someone who doesn't know. Captured pieces keep theirs. */
export type CardOdds = ArrayLike<number>;

const UNKNOWN = -1;
const scratch = new Int32Array(MAX_MOVES);

export const canMove = (board: Board): boolean => generateMoves(board, scratch, 0, ALL_PIECES, 1) > 0;

export function setDrawn(values: Float32Array, at: number): void {
  values.fill(0, at, at + DRAW)[at + DRAW] = 1;
}

export class Evaluator {
  /** Positions valued so far: the unit of a search's budget. */
  nodes = 0;

  private readonly cards: Int32Array;
  private readonly odds = new Float64Array(32);
  /** At `side * 2`, the chance that a side's hidden king lives, without its card and then with it. */
  private readonly alive = new Float64Array(4);

  /** A card that isn't given stays unknown from every point of view. */
  constructor(
    readonly network: Network,
    cards: KnownCards,
    odds: BySide<CardOdds>,
  ) {
    this.cards = Int32Array.from(SIDES, (side) => (cards[side] ? NAMES.indexOf(cards[side]) : UNKNOWN));
    SIDES.forEach((side, at) => this.odds.set(odds[side], 16 * at));
  }

  knows(side: number): boolean {
    return this.cards[side] !== UNKNOWN;
  }

  /** Writes the network's five numbers. */
  estimate(board: Board, values: Float32Array, at: number): Status {
    const { network, alive } = this;
    const { turn } = board;
    const status = network.run(board);
    this.nodes++;
    this.weighSurvival(board, turn, 0);
    this.weighSurvival(board, turn ^ 1, 16);

    // A side whose hidden king is dead can't win, and with both dead it is a draw.
    const { outputs } = network;
    const total = 1 + outputs[WIN]! + outputs[LOSS]!;
    const [win, loss] = [outputs[WIN]! / total, outputs[LOSS]! / total];
    const winAlone = outputs[WIN_ALONE]! / (1 + outputs[WIN_ALONE]!);
    const lossAlone = outputs[LOSS_ALONE]! / (1 + outputs[LOSS_ALONE]!);
    for (let view = PUBLIC; view <= BOTH; view++) {
      const own = alive[turn * 2 + ((view >> turn) & 1)]!;
      const other = alive[(turn ^ 1) * 2 + ((view >> (turn ^ 1)) & 1)]!;
      const wins = own * (winAlone + other * (win - winAlone));
      const loses = other * (lossAlone + own * (loss - lossAlone));
      values[at + view] = turn === WHITE ? wins - loses : loses - wins;
      values[at + DRAW] = 1 - wins - loses;
    }
    return status;
  }

  /** Writes the five numbers of a checkmate: a crowning by the odds of each suspect, and otherwise the side is beaten. */
  checkmate(board: Board, values: Float32Array, at: number): void {
    const beaten = this.beaten(board);
    values.set(beaten, at);
    const { turn, cells } = board;
    if (board.isCrowned(turn)) return;
    const after = new Float32Array(VALUES);
    cells.forEach((cell, square) => {
      if (cell === 0 || cellSide(cell) !== turn || square === board.royal(turn)) return;
      const crowned = board.clone();
      crowned.crown(square);
      const checked = this.estimate(crowned, after, 0) === CHECKED;
      if (!canMove(crowned)) {
        if (checked) return;
        setDrawn(after, 0);
      }
      for (let place = 0; place < VALUES; place++) {
        values[at + place]! += this.oddsOf(cell, Math.min(place, BOTH)) * (after[place]! - beaten[place]!);
      }
    });
  }

  /** The side to move loses, unless the other's hidden king is dead. */
  private beaten(board: Board): number[] {
    const winner = board.turn ^ 1;
    const lives = (view: number) =>
      board.isCrowned(winner)
        ? 1
        : board.cells.reduce((sum, cell) => sum + (cell && cellSide(cell) === winner ? this.oddsOf(cell, view) : 0), 0);
    const [guessed, known] = [lives(PUBLIC), lives(BOTH)];
    const leads = [0, 1, 2, 3].map((view) => (winner === WHITE ? 1 : -1) * (view & knowing(winner) ? known : guessed));
    this.nodes++;
    return [...leads, 1 - known];
  }

  /** The chance that the piece in a cell is its side's hidden king. */
  private oddsOf(cell: number, view: number): number {
    const side = cellSide(cell);
    if (view & knowing(side) && this.knows(side)) return Number(cellName(cell) === this.cards[side]);
    return this.odds[side * 16 + cellName(cell)]!;
  }

  private weighSurvival(board: Board, side: number, first: number): void {
    const { odds, alive } = this;
    const { survival } = this.network;
    if (board.isCrowned(side)) {
      alive[side * 2] = alive[side * 2 + 1] = 1;
      return;
    }
    let mean = 0;
    for (let name = 0; name < 16; name++) mean += odds[side * 16 + name]! * survival[first + name]!;
    const card = this.cards[side]!;
    alive[side * 2] = mean;
    alive[side * 2 + 1] = card === UNKNOWN ? mean : survival[first + card]!;
  }
}
