/** What the value network is told of a position. All of it is seen from the side to move. */
import { cellKind, cellName, cellSide, KING, PAWN, QUEEN, type Board } from '../rules/engine.js';
import { Position, SIDES, type DiceSetting } from '../rules/index.js';
import { facesIn, slotOf } from './attack-map.js';
import { Evaluator } from './evaluator.js';
import { chance } from './odds.js';
import { exposure } from './safety.js';
import { TERM } from './weights.js';

/** The evaluation's terms that are also inputs by themselves, since they count for more or less with other dice. */
const TERM_INPUTS = [TERM.attack, TERM.rescue, TERM.menace, TERM.checkInHand, TERM.mateInHand, TERM.mateFaced];

export const BOARD_INPUTS = 20 + TERM_INPUTS.length;
/** For each side's hidden king. They are all 0 once it is captured. */
export const CARD_INPUTS = 9;

/** A card that isn't known. A known one is its place in `NAMES`. */
export const UNKNOWN = -1;

export class Features {
  readonly board = new Float64Array(BOARD_INPUTS);
  /** The mover's hidden king and then the other's, supposing that it lives. For an unknown card, the mean over the suspects. */
  readonly cards = [new Float64Array(CARD_INPUTS), new Float64Array(CARD_INPUTS)] as const;
  /** In the same order, the chance that it lives. */
  readonly alive = new Float64Array(2);

  /** By side, the chance that an unknown card is a given one of the pieces that the game began with. */
  readonly shares: readonly number[];

  private readonly evaluator: Evaluator;

  constructor(
    private readonly dice: DiceSetting,
    start = Position.initial,
  ) {
    this.shares = SIDES.map((side) => 1 / Math.max(1, start.livingCards(side).length));
    this.evaluator = new Evaluator(dice);
  }

  /** `cards` is by side. */
  read(board: Board, cards: readonly number[]): void {
    const { evaluator, board: inputs } = this;
    const lead = evaluator.evaluate(board);
    const { squares, count } = evaluator.attackMap;
    inputs.fill(0);
    for (let index = 0; index < count; index++) {
      const cell = board.cells[squares[index]!]!;
      const kind = cellKind(cell);
      if (kind !== KING) inputs[5 * (cellSide(cell) ^ board.turn) + kind - PAWN]! += kind === PAWN ? 0.25 : 0.5;
    }
    const quiet = board.quietMoves / 100;
    inputs[10] = lead / 2;
    inputs[11] = Math.tanh(lead / 2);
    inputs[12] = (lead / 2) * evaluator.fullness;
    inputs[13] = quiet;
    inputs[14] = quiet ** 4;
    inputs[15] = 4 / count;
    inputs[this.dice === 'off' ? 16 : 18] = Number(this.dice !== 'pieces');
    inputs[this.dice === 'off' ? 17 : 19] = this.dice === 'pieces' ? 0 : inputs[11];
    for (let at = 0; at < TERM_INPUTS.length; at++) inputs[20 + at] = evaluator.terms[TERM_INPUTS[at]!]!;
    this.readCard(board, board.turn, cards[board.turn]!, 0);
    this.readCard(board, board.turn ^ 1, cards[board.turn ^ 1]!, 1);
  }

  private readCard(board: Board, side: number, card: number, place: 0 | 1): void {
    const inputs = this.cards[place];
    inputs.fill(0);
    if (board.isCrowned(side)) {
      inputs[0] = this.alive[place] = 1;
      return;
    }
    const { attackMap } = this.evaluator;
    const { squares, count, attackers, faces } = attackMap;
    let suspects = 0;
    for (let index = 0; index < count; index++) {
      const square = squares[index]!;
      const cell = board.cells[square]!;
      const kind = cellKind(cell);
      if (cellSide(cell) !== side || kind === KING || (card !== UNKNOWN && cellName(cell) !== card)) continue;
      suspects++;
      inputs[kind === PAWN ? 1 : kind === QUEEN ? 3 : 2]! += 1;
      inputs[4]! += 4 * exposure(board, attackMap, square);
      const attack = attackers[(side ^ 1) * 64 + square]!;
      if (attack === 0) continue;
      const danger = chance(facesIn(attack));
      inputs[5]! += danger;
      inputs[6]! += danger * (1 - chance(facesIn(attackers[side * 64 + square]!)));
      inputs[7]! += danger * (1 - chance(faces[slotOf(cell)]!));
      if (kind !== PAWN) inputs[8]! += danger;
    }
    if (suspects > 1) for (let at = 0; at < CARD_INPUTS; at++) inputs[at]! /= suspects;
    this.alive[place] = card === UNKNOWN ? suspects * this.shares[side]! : suspects;
  }
}
