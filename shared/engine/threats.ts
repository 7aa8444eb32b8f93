/** What each side can expect from captures and promotions on its next throw, without searching. */
import { cellKind, cellName, cellSide, NEXT, PAWN, WHITE, type Board } from '../rules/engine.js';
import { chance, ChanceNode } from './odds.js';
import { facesIn, firstName, namesIn, slotOf, type AttackMap } from './attack-map.js';

const FORWARD = [
  [0, 4, 6],
  [1, 5, 7],
] as const;

export class Threats {
  /** What the side to move can expect to win. */
  attack = 0;
  /** What more it can expect from taking pieces out of danger. */
  rescue = 0;
  /** What the other side could expect to win, were it to move. */
  menace = 0;

  private readonly gains = new Float64Array(32);
  private readonly dangers = new Float64Array(32);
  private readonly chanceNode = new ChanceNode();
  /** Sets of slots, and the royal pieces' names as bits. */
  private involved = 0;
  private readonly royals = new Int32Array(2);

  /** `worth` is by slot, and kept current by the caller. */
  constructor(
    private readonly attackMap: AttackMap,
    private readonly worth: Float64Array,
  ) {}

  weigh(board: Board, promotionGain: number): void {
    const { cells, turn } = board;
    const { squares, count, attackers } = this.attackMap;
    this.involved = 0;
    this.royals[0] = 1 << cellName(cells[board.royal(0)]!);
    this.royals[1] = 1 << cellName(cells[board.royal(1)]!);
    for (let index = 0; index < count; index++) {
      const square = squares[index]!;
      const cell = cells[square]!;
      const side = cellSide(cell);
      if (attackers[(side ^ 1) * 64 + square] !== 0 && square !== board.royal(side)) this.captures(square, cell);
      if (cellKind(cell) === PAWN && square >> 3 === (side === WHITE ? 6 : 1)) {
        this.promotions(cells, square, promotionGain);
      }
    }
    this.attack = this.expected(turn, 0);
    this.rescue = this.expected(turn, 1) - this.attack;
    this.menace = this.expected(turn ^ 1, 0);
  }

  private captures(square: number, victim: number): void {
    const { worth, attackMap } = this;
    const side = cellSide(victim);
    const taker = side ^ 1;
    const attack = attackMap.attackers[taker * 64 + square]!;
    const defence = attackMap.attackers[side * 64 + square]!;
    const supported = (namesIn(attack) & (namesIn(attack) - 1)) !== 0;
    // A royal piece can't take back on a square that is still attacked.
    const guards = namesIn(defence) & (supported ? ~this.royals[side]! : -1);
    const retaken = guards === 0 ? 0 : chance(facesIn(defence));
    const cheapestGuard = supported && guards !== 0 ? this.cheapest(side, guards) : 0;

    let best = 0;
    let faces = 0;
    for (let names = namesIn(attack); names !== 0; names &= names - 1) {
      if (defence !== 0 && (names & -names) === this.royals[taker]) continue;
      const slot = taker * 16 + firstName(names);
      const loss = worth[slot]! - chance(facesIn(attack)) * cheapestGuard;
      const gain = worth[slotOf(victim)]! - retaken * Math.max(0, loss);
      if (gain <= 0) continue;
      this.offer(slot, gain);
      best = Math.max(best, gain);
      faces |= attackMap.faces[slot]!;
    }
    if (best === 0) return;
    this.offer(slotOf(victim), 0);
    this.dangers[slotOf(victim)] = best * chance(faces);
  }

  private promotions(cells: Uint8Array, square: number, promotionGain: number): void {
    const side = cellSide(cells[square]!);
    const slot = slotOf(cells[square]!);
    for (const direction of FORWARD[side]!) {
      const to = NEXT[square * 8 + direction]!;
      if (to < 0) continue;
      const victim = cells[to]!;
      if (victim !== 0 && (direction === side || cellSide(victim) === side)) continue;
      const taken = chance(facesIn(this.attackMap.attackers[(side ^ 1) * 64 + to]!));
      const prize = promotionGain + (victim === 0 ? 0 : this.worth[slotOf(victim)]!);
      const gain = prize - taken * (promotionGain + this.worth[slot]!);
      if (gain > 0) this.offer(slot, gain);
    }
  }

  private cheapest(side: number, names: number): number {
    let least = Infinity;
    for (; names !== 0; names &= names - 1) least = Math.min(least, this.worth[side * 16 + firstName(names)]!);
    return least;
  }

  private offer(slot: number, gain: number): void {
    if (((this.involved >>> slot) & 1) === 0) this.gains[slot] = this.dangers[slot] = 0;
    this.involved |= 1 << slot;
    if (gain > this.gains[slot]!) this.gains[slot] = gain;
  }

  private expected(side: number, dangerShare: number): number {
    const { chanceNode } = this;
    chanceNode.clear();
    for (let names = namesIn(this.involved >>> (side * 16)); names !== 0; names &= names - 1) {
      const slot = side * 16 + firstName(names);
      const value = this.gains[slot]! + dangerShare * this.dangers[slot]!;
      if (value > 0) chanceNode.add(value, this.attackMap.faces[slot]!);
    }
    return chanceNode.expected(0);
  }
}
