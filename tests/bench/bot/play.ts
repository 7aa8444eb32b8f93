import { pickCard, withDecoy } from '../../../shared/engine/cards.js';
import { GameTracker } from '../../../shared/engine/game-tracker.js';
import { seeded } from '../../../shared/engine/random.js';
import { bySide, Game, PASS, SIDES, THROWS, unwrap } from '../../../shared/rules/index.js';

/**
 * One game under the real rules, between two functions from a `SearchRequest` to `{ move }`. The seed fixes each side's card
 * and the throw of each ply, so the same seed with the players swapped gives each the other's luck.
 */
export function playGame(players, seed, { dice = 'pieces', position, cards, onTurn, onPlayed } = {}) {
  const luck = seeded(seed);
  cards ??= bySide(() => pickCard(luck));
  const seats = bySide((side) => ({
    tracker: new GameTracker(dice, side, position),
    secret: withDecoy(cards[side], seed),
    random: seeded(luck() * 2 ** 32),
  }));
  let game = Game.start({ cards, dice, position });
  while (!game.result) {
    const faces = THROWS[Math.floor(luck() * THROWS.length)];
    const thrown = game.needsThrow ? faces : null;
    const moves = game.moves(thrown);
    const side = game.position.turn;
    onTurn?.(game, thrown);
    const move = moves.length > 1 ? players[side]({ ...seats[side], moves }).move : (moves[0] ?? PASS);
    game = unwrap(game.play(move, thrown));
    onPlayed?.({ move, throw: thrown });
    const shown = bySide((side) => (game.position.isCrowned(side) ? cards[side] : null));
    for (const side of SIDES) seats[side].tracker.observe({ move, throw: thrown }, shown);
  }
  return game;
}

export const whiteScore = ({ result }) => ({ '1-0': 1, '0-1': 0 })[result.score] ?? 0.5;
