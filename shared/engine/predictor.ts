import { FIFTY_MOVES } from '../rules/endings.js';
import {
  ALL_PIECES,
  cellKind,
  cellName,
  cellSide,
  generateMoves,
  inCheck,
  KING,
  MAX_MOVES,
  type Board,
} from '../rules/engine.js';
import { NAMES, SIDES, type KnownCards } from '../rules/index.js';
import type { Chances } from './chances.js';
import { Features, UNKNOWN } from './features.js';
import type { Line } from './line.js';
import { Network } from './network.js';
import type { Valuer } from './search-tree.js';
import { TRAINED } from './trained.js';

const WEIGHTS = Float64Array.from(TRAINED.trim().split(/\s+/), (thousandths) => Number(thousandths) / 1000);

/** This many checks in a row are answered. A further one is only tested for mate. */
const MAX_EVASIONS = 2;

/** Each ply makes a mate worth this much less, so that the shortest is the best. */
const MATE_DISTANCE_PENALTY = 0.001;

/**
 * Gives the chances of a position's side to move, before its throw, for someone who knows these cards. To the network it
 * adds what the rules decide: checks, crownings and the endings. A value is a lead, from -1 to 1.
 */
export class Predictor implements Valuer {
  nodes = 0;

  /** The chance of a draw that goes with the last value. */
  private draw = 0;
  private readonly cards: readonly number[];
  private readonly features: Features;
  private readonly network = new Network(WEIGHTS);
  private readonly moves = new Int32Array(MAX_MOVES * (MAX_EVASIONS + 1));

  constructor({ situations }: Line, cards: KnownCards) {
    const { dice, position } = situations[0]!;
    this.features = new Features(dice, position);
    this.cards = SIDES.map((side) => (cards[side] ? NAMES.indexOf(cards[side]) : UNKNOWN));
  }

  chances(board: Board): Chances {
    const lead = this.value(board, 1);
    const { draw } = this;
    return { win: Math.max(0, (1 - draw + lead) / 2), draw, loss: Math.max(0, (1 - draw - lead) / 2) };
  }

  /** In check it searches the evasions, since they need no throw and there may be none. */
  value(board: Board, ply: number, evasions = 0): number {
    const checked = inCheck(board);
    const start = evasions * MAX_MOVES;
    // Stalemate is looked for right after a root move only, as elsewhere the search finds it.
    if (!checked && ply > 1) return this.estimate(board);
    const evades = checked && evasions < MAX_EVASIONS && !this.isFiftyMoveDraw(board);
    const end = generateMoves(board, this.moves, start, ALL_PIECES, evades ? MAX_MOVES : 1);
    if (end === start) return this.terminalValue(board, ply, evasions);
    if (!evades) return this.estimate(board);
    let best = -Infinity;
    let draw = 0;
    for (let index = start; index < end; index++) {
      const move = this.moves[index]!;
      const undo = board.make(move);
      const value = -this.value(board, ply + 1, evasions + 1);
      board.unmake(move, undo);
      if (value <= best) continue;
      best = value;
      draw = this.draw;
    }
    this.draw = draw;
    return best;
  }

  isFiftyMoveDraw(board: Board): boolean {
    return board.quietMoves >= FIFTY_MOVES;
  }

  /** The value for a side with no legal move: stalemated, beaten, or about to crown. */
  terminalValue(board: Board, ply: number, evasions = 0): number {
    this.nodes++;
    if (!inCheck(board)) return this.drawn();
    let value = 0;
    let draw = 0;
    const heirs = board.isCrowned(board.turn) ? [] : this.suspects(board, board.turn);
    const share = this.shareOfEach(board.turn);
    for (const square of heirs) {
      const crowned = board.clone();
      crowned.crown(square);
      value += share * this.value(crowned, ply, evasions);
      draw += share * this.draw;
    }
    const beaten = 1 - share * heirs.length;
    const other = board.turn ^ 1;
    const otherLives = board.isCrowned(other) ? 1 : this.shareOfEach(other) * this.suspects(board, other).length;
    this.draw = draw + beaten * (1 - otherLives);
    return value - beaten * otherLives * (1 - (ply - 1) * MATE_DISTANCE_PENALTY);
  }

  /** The squares of the pieces that may be a side's hidden king. */
  private suspects({ cells }: Board, side: number): number[] {
    const card = this.cards[side];
    const squares: number[] = [];
    cells.forEach((cell, square) => {
      if (cell === 0 || cellSide(cell) !== side || cellKind(cell) === KING) return;
      if (card === UNKNOWN || cellName(cell) === card) squares.push(square);
    });
    return squares;
  }

  private shareOfEach(side: number): number {
    return this.cards[side] === UNKNOWN ? this.features.shares[side]! : 1;
  }

  private estimate(board: Board): number {
    this.nodes++;
    if (this.isFiftyMoveDraw(board)) return this.drawn();
    const { features, network } = this;
    features.read(board, this.cards);
    network.predict(features);
    this.draw = 1 - network.win - network.loss;
    return network.win - network.loss;
  }

  private drawn(): number {
    this.draw = 1;
    return 0;
  }
}
