import { pickCard, withDecoy } from '../../shared/engine/cards.js';
import { GameTracker } from '../../shared/engine/game-tracker.js';
import { seeded } from '../../shared/engine/random.js';
import type { SearchRequest } from '../../shared/engine/search-request.js';
import {
  bySide,
  Game,
  PASS,
  SIDES,
  THROWS,
  unwrap,
  type BySide,
  type GameSetup,
  type Move,
  type Turn,
} from '../../shared/rules/index.js';

export type Player = (request: SearchRequest) => { readonly move: Move };

interface Options extends Partial<GameSetup> {
  readonly onTurn?: (game: Game) => void;
  readonly onPlayed?: (turn: Turn) => void;
}

/**
 * One game under the real rules. The seed fixes each side's card and the throw of each ply, so the same seed with the
 * players swapped gives each the other's luck.
 */
export function playGame(players: BySide<Player>, seed: number, options: Options = {}): Game {
  const { dice = 'pieces', position, onTurn, onPlayed } = options;
  const luck = seeded(seed);
  const cards = options.cards ?? bySide(() => pickCard(luck));
  const seats = bySide((side) => ({
    tracker: new GameTracker(dice, side, position),
    secret: withDecoy(cards[side], seed),
    random: seeded(luck() * 2 ** 32),
  }));
  let game = Game.start({ cards, dice, position });
  while (!game.result) {
    const faces = THROWS[Math.floor(luck() * THROWS.length)]!;
    const thrown = game.needsThrow ? faces : null;
    const moves = game.moves(thrown);
    const side = game.position.turn;
    onTurn?.(game);
    const move = moves.length > 1 ? players[side]({ ...seats[side], moves }).move : (moves[0] ?? PASS);
    game = unwrap(game.play(move, thrown));
    onPlayed?.({ move, throw: thrown });
    const shown = bySide((side) => (game.position.isCrowned(side) ? cards[side] : null));
    for (const side of SIDES) seats[side].tracker.observe({ move, throw: thrown }, shown);
  }
  return game;
}

export const whiteScore = ({ result }: Game): number =>
  result?.score === '1-0' ? 1 : result?.score === '0-1' ? 0 : 0.5;
