import { pickCard } from '../../shared/engine/cards.js';
import { seeded, type Random } from '../../shared/engine/random.js';
import type { Decision, Seat } from '../../shared/engine/computer.js';
import { bySide, Game, PASS, Position, SIDES, THROWS, unwrap } from '../../shared/rules/index.js';
import type { BySide, Card, DiceSetting, GameSetup, KnownCards, Move, Result, Turn } from '../../shared/rules/index.js';

export interface Player {
  /** As the computer does, unless given. */
  readonly pickCard?: (random: Random) => Card;
  sit(seat: Seat): {
    observe(turn: Turn, shown: KnownCards): void;
    choose(decision: Decision): Move;
  };
}

export interface FinishedGame {
  readonly dice: DiceSetting;
  readonly cards: BySide<Card>;
  readonly turns: readonly Turn[];
  readonly reason: Result['reason'];
  /** White's: 1, 0.5 or 0. */
  readonly score: number;
}

/**
 * One game under the real rules. The seed fixes the throw of each ply and the draw of each card, so the same seed with the
 * players swapped gives each the other's luck.
 */
export function playGame(players: BySide<Player>, seed: number, setup: Partial<GameSetup> = {}): FinishedGame {
  const { dice = 'pieces', position = Position.initial } = setup;
  const luck = seeded(seed);
  const cards = setup.cards ?? bySide((side) => (players[side].pickCard ?? pickCard)(luck));
  const seats = bySide((side) => players[side].sit({ dice, start: position, side, card: cards[side] }));
  const randoms = bySide(() => seeded(luck() * 2 ** 32));
  const turns: Turn[] = [];
  let game = Game.start({ cards, dice, position });
  while (!game.result) {
    const faces = THROWS[Math.floor(luck() * THROWS.length)]!;
    const thrown = game.needsThrow ? faces : null;
    const moves = game.moves(thrown);
    const side = game.position.turn;
    const decision = { moves, throw: thrown, random: randoms[side] };
    const turn = { move: moves.length > 1 ? seats[side].choose(decision) : (moves[0] ?? PASS), throw: thrown };
    game = unwrap(game.play(turn.move, thrown));
    turns.push(turn);
    const shown = bySide((side) => (game.position.isCrowned(side) ? cards[side] : null));
    for (const side of SIDES) seats[side].observe(turn, shown);
  }
  return { dice, cards, turns, reason: game.result.reason, score: whiteScore(game) };
}

export const whiteScore = ({ result }: Game): number =>
  result?.score === '1-0' ? 1 : result?.score === '0-1' ? 0 : 0.5;
