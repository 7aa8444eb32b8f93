/** How near each royal piece is to being mated. */
import {
  BETWEEN,
  bit,
  count,
  diagonalFrom,
  DIAGONAL_STEPS,
  firstSquare,
  LEAPS,
  STEPS,
  straightFrom,
} from './bitboards';
import { CHANCE } from './dice';
import { CHECK, ESCAPES, PRESSURE, setInput } from './inputs';
import { ATTACKED, ATTACKED_TWICE, ATTACKS, attacksOf, FACES, FLIP, GUARDED, isCrowned, KIND, MOVES } from './pieces';
import { BISHOP, KING, KNIGHT, OCCUPIED, PAWN, QUEEN, REACHED, ROOK, ROYAL, royalSlot, SLOT } from './pieces';

/** By kind, the squares from which a piece would give check. */
const CHECKING = changetype<StaticArray<u64>>(memory.data(5 * 8));
/** By the number of answers, from none to three or more, the faces of the pieces that have such a safe check. */
const CHECKERS = changetype<StaticArray<i32>>(memory.data(4 * 4));

/** Files the safe checks of the piece on `from`, as a piece of this kind on one of `landings`. */
function tryChecks(attacker: i32, from: i32, kind: i32, landings: u64, exits: u64): void {
  const defender = attacker ^ 1;
  const slot = i32(SLOT[from]);
  const royal = ROYAL[defender];
  const attackedByOthers = ATTACKED_TWICE[attacker] | (ATTACKED[attacker] & ~ATTACKS[slot]);
  const unsafe = GUARDED[defender] | (ATTACKED[defender] & ~attackedByOthers);
  const occupied = (OCCUPIED[0] | OCCUPIED[1]) & ~bit(from) & ~bit(royal);
  for (let rest = landings & CHECKING[kind] & ~unsafe; rest !== 0; rest &= rest - 1) {
    const to = firstSquare(rest);
    const escapes = exits & ~attackedByOthers & ~attacksOf(kind, to, occupied) & ~bit(from) & ~bit(to);
    const blocked = (BETWEEN[to * 64 + royal] & REACHED[defender]) !== 0;
    CHECKERS[min(3, count(escapes) + i32(blocked))] |= FACES[slot];
  }
}

export function addChecks(attacker: i32): void {
  const defender = attacker ^ 1;
  const royal = ROYAL[defender];
  const royalKind = KIND[royalSlot(defender)];
  const occupied = OCCUPIED[0] | OCCUPIED[1];
  // A king in check may take one step, or capture at any distance. A crowned piece keeps all its moves.
  const moves = MOVES[royalSlot(defender)];
  const exits = royalKind === KING ? moves & (STEPS[royal] | occupied) : moves;
  const crowned = isCrowned(defender);
  setInput(ESCAPES + (defender * 6 + royalKind) * 6 + min(5, count(exits & ~ATTACKED[attacker])), 1);
  setInput(PRESSURE + (defender * 2 + crowned) * 6 + min(5, count(STEPS[royal] & ATTACKED[attacker])), 1);

  CHECKING[PAWN] = DIAGONAL_STEPS[royal];
  CHECKING[KNIGHT] = LEAPS[royal];
  CHECKING[BISHOP] = diagonalFrom(royal, occupied);
  CHECKING[ROOK] = straightFrom(royal, occupied);
  CHECKING[QUEEN] = CHECKING[BISHOP] | CHECKING[ROOK];
  for (let answers = 0; answers < 4; answers++) CHECKERS[answers] = 0;
  const lastRank = u64(0xff) << u64(56 ^ FLIP[attacker]);
  for (let rest = OCCUPIED[attacker] & ~bit(ROYAL[attacker]); rest !== 0; rest &= rest - 1) {
    const from = firstSquare(rest);
    const kind = KIND[SLOT[from]];
    const landings = MOVES[SLOT[from]] & ~GUARDED[defender];
    if ((landings & CHECKING[kind]) !== 0) tryChecks(attacker, from, kind, landings, exits);
    if ((landings & lastRank) !== 0 && kind === PAWN) tryChecks(attacker, from, QUEEN, landings & lastRank, exits);
  }

  let faces = 0;
  for (let answers = 0; answers < 4; answers++) {
    const chance = CHANCE[faces | CHECKERS[answers]] - CHANCE[faces];
    setInput(CHECK + (attacker * 2 + crowned) * 4 + answers, chance);
    faces |= CHECKERS[answers];
  }
}
