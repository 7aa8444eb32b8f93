import { cellKind, cellSide, KING, KNIGHT, PAWN, QUEEN, type Board } from '../rules/engine.js';
import type { DiceSetting } from '../rules/index.js';
import { FITTED } from './fitted.js';
import { exposure, royalSafety } from './safety.js';
import { slotOf, AttackMap } from './attack-map.js';
import { Threats } from './threats.js';
import { TERM, TERMS, type Weights } from './weights.js';

/** From 1 for neighbouring squares down to 0. */
const NEARNESS = Float64Array.from({ length: 64 * 64 }, (_, pair) => {
  const files = Math.abs((pair & 7) - ((pair >> 6) & 7));
  const ranks = Math.abs(((pair >> 3) & 7) - (pair >> 9));
  return Math.max(0, 1 - (Math.hypot(files, ranks) - 1) / 6);
});

/** The static evaluation, tapered by the number of pieces: a weighted sum of terms, each the side to move's count less the other side's. */
export class Evaluator {
  /** By slot, the bonus that a piece gets for being a hidden king, or possibly one. */
  readonly cardBonus = new Float64Array(32);
  /** By side, how much of that bonus a piece loses by standing exposed. */
  readonly caution = new Float64Array(2);
  /** Of the last position evaluated: its terms, the share of all pieces still on it, and the mover's net card bonus. */
  readonly terms = new Float64Array(TERMS.length);
  fullness = 1;
  netCardBonus = 0;

  private readonly full: Float64Array;
  private readonly empty: Float64Array;
  private readonly worth = new Float64Array(32);
  readonly attackMap: AttackMap;
  private readonly threats: Threats;

  constructor(dice: DiceSetting, weights: Weights = FITTED) {
    this.full = Float64Array.from(TERMS, (term) => weights[term][0]);
    this.empty = Float64Array.from(TERMS, (term) => weights[term][1]);
    this.attackMap = new AttackMap(dice);
    this.threats = new Threats(this.attackMap, this.worth);
  }

  /** A term's weight in the last position evaluated. */
  weight(term: number): number {
    return this.empty[term]! + this.fullness * (this.full[term]! - this.empty[term]!);
  }

  /** The log-odds that the side to move beats the other, before it throws. */
  evaluate(board: Board): number {
    const { terms, threats, attackMap, full, empty } = this;
    attackMap.update(board);
    this.fullness = attackMap.count / 32;
    terms.fill(0);
    this.countPieces(board);
    royalSafety(board, attackMap, 0, terms);
    royalSafety(board, attackMap, 1, terms);
    threats.weigh(board, this.weight(TERM.queen) - this.weight(TERM.pawn) - this.weight(TERM.pawnOnRank7));
    terms[TERM.attack] = threats.attack;
    terms[TERM.rescue] = threats.rescue;
    terms[TERM.menace] = threats.menace;
    terms[TERM.tempo] = 1;

    let onFull = 0;
    let onEmpty = 0;
    for (let term = 0; term < terms.length; term++) {
      onFull += terms[term]! * full[term]!;
      onEmpty += terms[term]! * empty[term]!;
    }
    return onEmpty + this.fullness * (onFull - onEmpty);
  }

  private countPieces(board: Board): void {
    const { terms, worth, cardBonus } = this;
    const { squares, count, attackers, reach } = this.attackMap;
    let netCardBonus = 0;
    for (let index = 0; index < count; index++) {
      const square = squares[index]!;
      const cell = board.cells[square]!;
      const side = cellSide(cell);
      const kind = cellKind(cell);
      const slot = slotOf(cell);
      const sign = side === board.turn ? 1 : -1;
      let value = cardBonus[slot]!;
      if (value !== 0) {
        const caution = this.caution[side]!;
        netCardBonus += sign * value * (caution === 0 ? 1 : 1 - caution * exposure(board, this.attackMap, square));
      }

      terms[TERM.pawnNear + kind - PAWN]! += sign * NEARNESS[square * 64 + board.royal(side ^ 1)]!;
      if (kind <= QUEEN) {
        terms[TERM.pawn + kind - PAWN]! += sign;
        value += this.weight(TERM.pawn + kind - PAWN);
      }
      if (kind === PAWN) {
        const term = TERM.pawnOnRank1 + ((square ^ (side * 56)) >> 3);
        terms[term]! += sign;
        value += this.weight(term);
      } else {
        terms[TERM.knightReach + kind - KNIGHT]! += sign * (reach[slot]! / 8);
      }
      worth[slot] = value;

      if (square === board.royal(side)) {
        if (kind !== KING) terms[TERM.crownedPawn + kind - PAWN]! += sign;
        continue;
      }
      if (attackers[side * 64 + square] !== 0) terms[kind === PAWN ? TERM.pawnDefended : TERM.pieceDefended]! += sign;
      if (attackers[(side ^ 1) * 64 + square] !== 0) {
        terms[kind === PAWN ? TERM.pawnAttacked : TERM.pieceAttacked]! += sign;
      }
    }
    this.netCardBonus = netCardBonus;
  }
}
