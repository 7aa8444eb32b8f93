/** The inputs that say which pieces a side has, where they stand, and how free they are. */
import { count, firstSquare } from './bitboards';
import { CHANCE } from './dice';
import { FREEDOM, NEAR_ENEMY_ROYAL, NEAR_OWN_ROYAL, PASSING, PAWN_COUNT, PIECE_COUNT, PLACEMENT } from './inputs';
import { setInput } from './inputs';
import { ATTACKED, FACES, FLIP, KIND, MOVES, OCCUPIED, PAWN, ROYAL, SLOT } from './pieces';

/** At `from * 64 + to`, a number from 0 to 35 that is the same for offsets that mirror each other. It rises with distance. */
const OFFSET = changetype<StaticArray<u8>>(memory.data(64 * 64));
const OFFSETS_WITHIN_TWO = 6;
for (let pair = 0; pair < 64 * 64; pair++) {
  const files = abs((pair & 7) - ((pair >> 6) & 7));
  const ranks = abs(((pair >> 3) & 7) - (pair >> 9));
  const distance = max(files, ranks);
  OFFSET[pair] = u8((distance * (distance + 1)) / 2 + min(files, ranks));
}

/** By kind, the factor in sixteenths that brings a count of safe squares into the range 0 to 7. */
const FREEDOM_SCALE = changetype<StaticArray<i32>>(memory.data<i32>([16, 6, 8, 8, 6, 8]));

export function addPlacement(player: i32): void {
  const ownRoyal = ROYAL[player] * 64;
  const enemyRoyal = ROYAL[player ^ 1] * 64;
  const safe = ~ATTACKED[player ^ 1];
  let pawns = 0;
  let movable = 0;
  for (let rest = OCCUPIED[player]; rest !== 0; rest &= rest - 1) {
    const square = firstSquare(rest);
    const slot = i32(SLOT[square]);
    const kind = KIND[slot];
    const piece = player * 6 + kind;
    const file = square & 7;
    const defended = i32(ATTACKED[player] >> u64(square)) & 1;
    const freedom = min(7, (count(MOVES[slot] & safe) * FREEDOM_SCALE[kind] + 15) >> 4);
    const offset = i32(OFFSET[ownRoyal + square]);
    setInput(PLACEMENT + piece * 32 + ((square ^ FLIP[player]) >> 3) * 4 + min(file, 7 - file), 1);
    setInput(NEAR_ENEMY_ROYAL + piece * 36 + OFFSET[enemyRoyal + square], 1);
    setInput(NEAR_OWN_ROYAL + piece * OFFSETS_WITHIN_TWO + offset, f32(offset < OFFSETS_WITHIN_TWO));
    setInput(FREEDOM + (piece * 2 + defended) * 8 + freedom, 1);
    pawns += i32(kind === PAWN);
    movable |= select(FACES[slot], 0, MOVES[slot] !== 0);
  }
  setInput(PAWN_COUNT + player * 9 + min(8, pawns), 1);
  setInput(PIECE_COUNT + player * 9 + min(8, count(OCCUPIED[player]) - pawns), 1);
  setInput(PASSING + player, 1 - CHANCE[movable]);
}
