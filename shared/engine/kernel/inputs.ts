/**
 * The network's inputs. Few are active at once, so a position is a list of those and their values. Each constant is the
 * first input of a group, and its comment says what picks the input within the group.
 */

/** Player, kind, rank and distance from the nearer edge file. */
export const PLACEMENT = 0;
/** Player, kind and the offset from the enemy's royal piece. */
export const NEAR_ENEMY_ROYAL = PLACEMENT + 2 * 6 * 32;
/** Player, kind and the offset from the player's own royal piece, up to two squares away. */
export const NEAR_OWN_ROYAL = NEAR_ENEMY_ROYAL + 2 * 6 * 36;
/** Player, kind, whether it is defended, and how many safe squares it can go to. */
export const FREEDOM = NEAR_OWN_ROYAL + 2 * 6 * 6;
/** Player, kind and what taking it would gain. The value is the chance that a throw allows the capture. */
export const DANGER = FREEDOM + 2 * 6 * 2 * 8;
/** Player and whether the new queen would be safe. The value is the chance that a throw allows it. */
export const PROMOTION = DANGER + 2 * 5 * 4;
/** Player, and whether rescues count beside captures. The value is the material that the next throw should bring. */
export const GAIN = PROMOTION + 2 * 2;
/** Player. The value is the chance of a pass. */
export const PASSING = GAIN + 2 * 2;
/** Player, the royal piece's kind, and the ways out that it would have in check. */
export const ESCAPES = PASSING + 2;
/** Player, whether crowned, and how many squares beside the royal piece are attacked. */
export const PRESSURE = ESCAPES + 2 * 6 * 6;
/** Player, whether the enemy is crowned, and the answers to a safe check. The value is the chance of giving it. */
export const CHECK = PRESSURE + 2 * 2 * 6;
/** Player and the number of pawns; player and the number of other pieces; the number of all pieces, halved. */
export const PAWN_COUNT = CHECK + 2 * 2 * 4;
export const PIECE_COUNT = PAWN_COUNT + 2 * 9;
export const TOTAL_COUNT = PIECE_COUNT + 2 * 9;
/** Two inputs: how near the fifty-move rule is, and the fourth power of that. */
export const QUIET_MOVES = TOTAL_COUNT + 17;
/** Whether the side to move is in check. One of the two is always active, so they are the biases too. */
export const IN_CHECK = QUIET_MOVES + 2;
export const INPUTS = IN_CHECK + 2;

/** The active inputs, and their values. */
export const ACTIVE = changetype<StaticArray<i32>>(memory.data(256 * 4));
export const VALUES = changetype<StaticArray<f32>>(memory.data(256 * 4));
export let activeCount = 0;

export function clearInputs(): void {
  activeCount = 0;
}

/** A value of 0 is overwritten by the next, which costs less than a branch. */
export function setInput(input: i32, value: f32): void {
  const at = activeCount;
  ACTIVE[at] = input;
  VALUES[at] = value;
  activeCount = at + i32(value !== 0);
}
