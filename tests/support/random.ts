import { CARDS, Game, PASS, THROWS, unwrap } from '../../shared/rules/index.js';

/** Returns a function that picks from a list, the same way for the same seed. */
export function picker(seed) {
  let state = BigInt(seed);
  return (list) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return list[Number(state >> 33n) % list.length];
  };
}

/** Plays a seeded random game to its end, as `{ cards, dice, turns, game }`. */
export function randomGame(seed, dice) {
  const pick = picker(seed);
  const cards = { white: pick(CARDS), black: pick(CARDS) };
  const turns = [];
  let game = Game.start({ cards, dice });
  // Each of 30 captures, 16 promotions and 2 crownings allows 100 more moves.
  for (let moves = 0; !game.result;) {
    if (moves > 49 * 100) throw new Error(`the game of seed ${seed} doesn't end`);
    const thrown = game.needsThrow ? pick(THROWS) : null;
    const move = pick(game.moves(thrown)) ?? PASS;
    if (move !== PASS) moves++;
    turns.push({ move, throw: thrown });
    game = unwrap(game.play(move, thrown));
  }
  return { cards, dice, turns, game };
}
