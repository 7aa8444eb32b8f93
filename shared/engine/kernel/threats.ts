/** What each side can expect from captures and promotions on its next throw, without searching. */
import { bit, firstSquare } from './bitboards';
import { CHANCE } from './dice';
import { DANGER, GAIN, PROMOTION, setInput } from './inputs';
import { ATTACKED, ATTACKED_TWICE, ATTACKS, FACES, FLIP, GUARDED, KIND, MOVES, OCCUPIED } from './pieces';
import { PAWN, QUEEN, ROYAL, royalSlot, SLOT } from './pieces';

/** Rough values by kind, which only rank the exchanges. The network learns what pieces are really worth. */
const WORTH = changetype<StaticArray<f32>>(memory.data<f32>([1, 2.2, 2.2, 2.8, 4.4, 0]));

/** What the best capture of a piece brings: all of it, a part, nothing, or a loss. */
const FREE = 0;
const PROFITABLE = 1;
const EVEN = 2;
const LOSING = 3;
const EVEN_MARGIN: f32 = 0.25;

/** By slot: that outcome, and the chance that the enemy's throw allows it, which is 0 for a piece that is safe. */
export const EXCHANGE = changetype<StaticArray<i32>>(memory.data(32 * 4));
export const CAPTURE_CHANCE = changetype<StaticArray<f32>>(memory.data(32 * 4));

/** By slot: what a piece gains by its best capture or promotion, and what it can expect to lose by staying. */
const GAINS = changetype<StaticArray<f32>>(memory.data(32 * 4));
const LOSSES = changetype<StaticArray<f32>>(memory.data(32 * 4));
/** The slots for which either is above 0. */
let involved = 0;

/** By square, the slots of the pieces that attack or defend it. Only squares of attacked pieces are filled. */
const ATTACKERS = changetype<StaticArray<i32>>(memory.data(64 * 4));

function offer(slot: i32, gain: f32, loss: f32): void {
  const known = ((involved >>> slot) & 1) !== 0;
  GAINS[slot] = known && GAINS[slot] > gain ? GAINS[slot] : gain;
  LOSSES[slot] = known && LOSSES[slot] > loss ? LOSSES[slot] : loss;
  involved |= 1 << slot;
}

function slotsOf(player: i32, slots: i32): i32 {
  return slots & (0xffff << (player * 16));
}

function chanceOfAny(slots: i32): f32 {
  let faces = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) faces |= FACES[ctz(rest)];
  return CHANCE[faces];
}

function cheapest(slots: i32): f32 {
  let kind = QUEEN;
  for (let rest = slots; rest !== 0; rest &= rest - 1) kind = min(kind, KIND[ctz(rest)]);
  return WORTH[kind];
}

function weighCaptures(owner: i32, square: i32): void {
  const victim = i32(SLOT[square]);
  const attackers = slotsOf(owner ^ 1, ATTACKERS[square]);
  const defenders = slotsOf(owner, ATTACKERS[square]);
  const supported = (attackers & (attackers - 1)) !== 0;
  // A royal piece can't capture on a square that is attacked.
  const takers = defenders === 0 ? attackers : attackers & ~(1 << royalSlot(owner ^ 1));
  const guards = supported ? defenders & ~(1 << royalSlot(owner)) : defenders;
  if (takers === 0) return;
  const prize = WORTH[KIND[victim]];
  const retaken = chanceOfAny(guards);
  const wonBack: f32 = supported && guards !== 0 ? chanceOfAny(attackers) * cheapest(guards) : 0;

  let best: f32 = -9;
  let willing = 0;
  for (let rest = takers; rest !== 0; rest &= rest - 1) {
    const taker = ctz(rest);
    const risked = WORTH[KIND[taker]] - wonBack;
    const gain = risked > 0 ? prize - retaken * risked : prize;
    if (gain > best) best = gain;
    if (gain > -EVEN_MARGIN) willing |= 1 << taker;
    if (gain > 0) offer(taker, gain, 0);
  }
  const exchange = best === prize ? FREE : best > EVEN_MARGIN ? PROFITABLE : willing !== 0 ? EVEN : LOSING;
  const chance = chanceOfAny(willing !== 0 ? willing : takers);
  EXCHANGE[victim] = exchange;
  CAPTURE_CHANCE[victim] = chance;
  setInput(DANGER + (owner * 5 + KIND[victim]) * 4 + exchange, chance);
  if (best > 0) offer(victim, 0, best * chance);
}

function weighPromotions(player: i32): void {
  const rank = u64(0xff);
  for (let rest = OCCUPIED[player] & (rank << u64(48 ^ FLIP[player])); rest !== 0; rest &= rest - 1) {
    const slot = i32(SLOT[firstSquare(rest)]);
    const landings = MOVES[slot] & (rank << u64(56 ^ FLIP[player]));
    if (KIND[slot] !== PAWN || landings === 0) continue;
    const covered = GUARDED[player ^ 1] | (ATTACKED[player ^ 1] & ~ATTACKED_TWICE[player]);
    const safe = (landings & ~covered) !== 0;
    setInput(PROMOTION + player * 2 + i32(safe), CHANCE[FACES[slot]]);
    if (safe) offer(slot, WORTH[QUEEN] - 2 * WORTH[PAWN], 0);
  }
}

/** The mean over all throws of the most that a named piece brings, taking the pieces from the best down. */
function expectedGain(player: i32, lossShare: f32): f32 {
  let sum: f32 = 0;
  let faces = 0;
  for (let left = slotsOf(player, involved); left !== 0;) {
    let best = 0;
    let most: f32 = -1;
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const gain = GAINS[ctz(rest)] + lossShare * LOSSES[ctz(rest)];
      if (gain > most) best = ctz(rest);
      if (gain > most) most = gain;
    }
    sum += most * (CHANCE[faces | FACES[best]] - CHANCE[faces]);
    faces |= FACES[best];
    left &= ~(1 << best);
  }
  return sum;
}

export function addThreats(): void {
  const royals = bit(ROYAL[0]) | bit(ROYAL[1]);
  const targets = ((OCCUPIED[0] & ATTACKED[1]) | (OCCUPIED[1] & ATTACKED[0])) & ~royals;
  involved = 0;
  for (let slot = 0; slot < 32; slot += 4) v128.store(changetype<usize>(CAPTURE_CHANCE) + slot * 4, f32x4.splat(0));
  for (let rest = targets; rest !== 0; rest &= rest - 1) ATTACKERS[firstSquare(rest)] = 0;
  for (let pieces = OCCUPIED[0] | OCCUPIED[1]; pieces !== 0; pieces &= pieces - 1) {
    const slot = i32(SLOT[firstSquare(pieces)]);
    for (let rest = ATTACKS[slot] & targets; rest !== 0; rest &= rest - 1) ATTACKERS[firstSquare(rest)] |= 1 << slot;
  }
  for (let player = 0; player < 2; player++) {
    for (let rest = targets & OCCUPIED[player]; rest !== 0; rest &= rest - 1) weighCaptures(player, firstSquare(rest));
    weighPromotions(player);
  }
  for (let player = 0; player < 2; player++) {
    setInput(GAIN + player * 2, expectedGain(player, 0));
    setInput(GAIN + player * 2 + 1, expectedGain(player, 1));
  }
}
