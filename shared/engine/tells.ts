/** What a move tells of its player's card: for each piece, how the move treated it. */
import { cellKind, cellName, cellSide, moveFrom, PAWN, type Board } from '../rules/engine.js';
import type { Network } from './network.js';

/** The numbers that each piece gets. */
export const TELLS = 16;

/** A change of safety up to this much comes from where a piece stands, and a larger one from an attack. */
const SLIGHT = 0.03;

/** The tells of the moves of one turn, each against leaving the position as it is. The player must not be in check. */
export class Tells {
  private readonly survival: Float32Array;
  private readonly captureChance: Float32Array;

  /** `movable` is the set of names that have an allowed move. */
  constructor(
    private readonly network: Network,
    private readonly board: Board,
    private readonly movable: number,
  ) {
    const undo = board.pass();
    network.run(board);
    board.unpass(undo);
    this.survival = network.survival.slice(16);
    this.captureChance = network.captureChance.slice(16);
  }

  /** Calls `add` for each tell that isn't 0. */
  read(move: number, add: (name: number, tell: number, value: number) => void): void {
    const { network, board, movable } = this;
    const { cells, turn } = board;
    const mover = cellName(cells[moveFrom(move)]!);
    const captures = board.victim(move) >= 0;
    const undo = board.make(move);
    network.run(board);
    board.unmake(move, undo);
    let choices = 0;
    for (let rest = movable; rest !== 0; rest &= rest - 1) choices++;

    for (let square = 0; square < 64; square++) {
      const cell = cells[square]!;
      if (cell === 0 || cellSide(cell) !== turn || square === board.royal(turn)) continue;
      const name = cellName(cell);
      const pawn = Number(cellKind(cell) === PAWN);
      const gain = network.survival[16 + name]! - this.survival[name]!;
      const attacked = network.captureChance[16 + name]! > 0;
      const first = name === mover ? 0 : 3;
      if (gain !== 0) {
        add(name, first + Number(gain < 0), Math.abs(gain));
        add(name, first + 2, Math.max(-1, Math.min(1, gain / SLIGHT)));
      }
      if (name === mover) {
        add(name, 6 + pawn, 1 - 1 / choices);
        if (attacked) add(name, 8, 1);
        else if (this.captureChance[name]! > 0) add(name, 9, 1);
        if (captures) add(name, 10, 1);
        if (gain < -SLIGHT / 3) add(name, 11, 1);
      } else if ((movable >> name) & 1) {
        add(name, 12 + pawn, 1 / choices);
        if (attacked) add(name, 14, 1);
        add(name, 15, 1 - network.survival[16 + name]!);
      }
    }
  }
}
