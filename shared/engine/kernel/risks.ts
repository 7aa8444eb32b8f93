/**
 * For each piece, how safe it would be as the hidden king. The network knows no card, so one evaluation serves whoever
 * asks, whatever they know of the cards.
 */
import { bit, count, firstSquare, STEPS } from './bitboards';
import { OUTPUTS, RISK_WEIGHTS, WEIGHTS } from './network';
import { ATTACKED, FLIP, KIND, OCCUPIED, PAWN, ROYAL, SLOT } from './pieces';
import { CAPTURE_CHANCE, EXCHANGE } from './threats';

/** Kind and rank. */
const RANK = RISK_WEIGHTS;
/** Pawn or not, defended or not, and the friends beside it. */
const SHELTER = RANK + 5 * 8;
/** Player, pawn or not, defended or not, and the squares beside it that the enemy attacks. */
const CONTACT = SHELTER + 2 * 2 * 6;
/** Player, kind, and what taking it would gain. */
const CAPTURE = CONTACT + 2 * 2 * 2 * 6;

/** The network's output that scales a player's lasting risks, by how fierce the position is. */
const FIERCENESS = 4;

/** By slot, the chance that it survives; 0 for a piece that is gone or royal. */
export const SURVIVAL = changetype<StaticArray<f32>>(memory.data(32 * 4));
/** At `slot * 4`, the places of the four weights that were used for it. Only training reads them. */
export const RISK_TERMS = changetype<StaticArray<i32>>(memory.data(32 * 4 * 4));

export function weighRisks(player: i32): void {
  const odds = OUTPUTS[FIERCENESS + player];
  const fierceness = odds / (1 + odds);
  for (let name = 0; name < 16; name += 4) {
    v128.store(changetype<usize>(SURVIVAL) + (player * 16 + name) * 4, f32x4.splat(0));
  }
  for (let rest = OCCUPIED[player] & ~bit(ROYAL[player]); rest !== 0; rest &= rest - 1) {
    const square = firstSquare(rest);
    const slot = i32(SLOT[square]);
    const kind = KIND[slot];
    const state = i32(kind === PAWN) * 2 + (i32(ATTACKED[player] >> u64(square)) & 1);
    const rank = RANK + kind * 8 + ((square ^ FLIP[player]) >> 3);
    const shelter = SHELTER + state * 6 + min(5, count(STEPS[square] & OCCUPIED[player]));
    const contact = CONTACT + (player * 4 + state) * 6 + min(5, count(STEPS[square] & ATTACKED[player ^ 1]));
    const capture = CAPTURE + (player * 5 + kind) * 4 + EXCHANGE[slot];
    const lasting: f32 = (1 - WEIGHTS[rank]) * (1 - WEIGHTS[shelter]) * (1 - WEIGHTS[contact]);
    SURVIVAL[slot] = (1 - fierceness * (1 - lasting)) * (1 - CAPTURE_CHANCE[slot] * WEIGHTS[capture]);
    RISK_TERMS[slot * 4] = rank;
    RISK_TERMS[slot * 4 + 1] = shelter;
    RISK_TERMS[slot * 4 + 2] = contact;
    RISK_TERMS[slot * 4 + 3] = capture;
  }
}
