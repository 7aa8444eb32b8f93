/**
 * The evaluation's inner loops. This folder is AssemblyScript, which the build compiles to WebAssembly with vector
 * instructions. Nothing is allocated: every table has a fixed address, which is what an exported array gives the caller.
 */
import { count } from './bitboards';
import { addChecks } from './checks';
import { clearInputs, IN_CHECK, QUIET_MOVES, setInput, TOTAL_COUNT } from './inputs';
import { propagate } from './network';
import { ATTACKED, moverIsInCheck, MOVES, OCCUPIED, REACHED, readPieces, royalSlot } from './pieces';
import { addPlacement } from './placement';
import { weighRisks } from './risks';
import { addThreats } from './threats';

export { CHANCE, FACES_OF_CELL } from './dice';
export { ACTIVE, activeCount, VALUES } from './inputs';
export { HIDDEN, OUTPUT_LAYER, OUTPUT_WIDTH, OUTPUTS, RISK_WEIGHTS, SECOND_LAYER } from './network';
export { WEIGHT_COUNT, WEIGHTS, WIDTH } from './network';
export { CELLS } from './pieces';
export { RISK_TERMS, SURVIVAL } from './risks';
export { CAPTURE_CHANCE } from './threats';

/** Evaluates the board in `CELLS` into `OUTPUTS` and `SURVIVAL`, and returns the `Status` of `../network.ts`. */
export function evaluate(turn: i32, whiteRoyal: i32, blackRoyal: i32, quietMoves: i32): i32 {
  readPieces(turn, whiteRoyal, blackRoyal);
  clearInputs();
  for (let player = 0; player < 2; player++) {
    addPlacement(player);
    addChecks(player);
  }
  addThreats();
  const quiet = f32(quietMoves) / 100;
  setInput(QUIET_MOVES, quiet);
  setInput(QUIET_MOVES + 1, quiet * quiet * quiet * quiet);
  setInput(TOTAL_COUNT + count(OCCUPIED[0] | OCCUPIED[1]) / 2, 1);
  setInput(IN_CHECK + i32(moverIsInCheck()), 1);
  propagate();
  weighRisks(0);
  weighRisks(1);
  if (moverIsInCheck()) return 2;
  // A pin may forbid the moves of a few pieces, but hardly of many.
  return i32((MOVES[royalSlot(0)] & ~ATTACKED[1]) === 0 && count(REACHED[0]) < 20);
}
