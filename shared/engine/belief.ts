/** Which piece is a side's hidden king, as far as the public moves tell. */
import { cellName, generateMoves, inCheck, MAX_MOVES, moveFrom, namedPieces, type Board } from '../rules/engine.js';
import { bySide, CARDS, NAMES, PASS, type BySide, type Card, type Position, type Side } from '../rules/index.js';
import type { Turn } from '../rules/index.js';
import { lineOf, type PlayedGame } from './line.js';
import type { Network } from './network.js';
import { Tells } from './tells.js';
import { trainedNetwork } from './trained.js';
import { TELL_WEIGHTS } from './weights/tells.js';

/** By name. They add up to 1 over the pieces that the side began with, captured or not. */
export const equalOdds = (start: Position, side: Side): number[] => softmax(priorOf(start, side));

function priorOf(start: Position, side: Side): number[] {
  const cards: readonly string[] = start.livingCards(side);
  return NAMES.map((name) => (cards.includes(name) ? 0 : -Infinity));
}

export function softmax(logits: readonly number[]): number[] {
  const most = Math.max(...logits);
  const odds = logits.map((logit) => (logit === -Infinity ? 0 : Math.exp(logit - most)));
  const total = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one && one / total);
}

const scratch = new Int32Array(MAX_MOVES);

/** The tells of a turn, or null if it gives none: a pass, a move in check, or one by a side that has been crowned. */
export function tellsOf(network: Network, board: Board, { move, throw: thrown }: Turn): Tells | null {
  if (move === PASS || board.isCrowned(board.turn) || inCheck(board)) return null;
  const mover = 1 << cellName(board.cells[moveFrom(board.encode(move))]!);
  // Where a record lacks the throw, only the piece that moved is known to have been named.
  const named = thrown || network.dice === 'off' ? namedPieces(board, thrown ?? [], network.dice) : mover;
  let movable = mover;
  for (let at = generateMoves(board, scratch, 0, named) - 1; at >= 0; at--) {
    movable |= 1 << cellName(board.cells[moveFrom(scratch[at]!)]!);
  }
  return new Tells(network, board, movable);
}

/** An observer of one side: a logistic regression on the tells of its moves. */
export class Observer {
  private logits: readonly number[];

  constructor(
    private readonly network: Network,
    start: Position,
    side: Side,
  ) {
    this.logits = priorOf(start, side);
  }

  get odds(): number[] {
    return softmax(this.logits);
  }

  /** Takes in one of that side's turns. */
  observe(before: Position, turn: Turn): void {
    const board = before.toBoard();
    const tells = tellsOf(this.network, board, turn);
    if (tells) this.logits = this.logitsAfter(tells, board.encode(turn.move));
  }

  /** The odds that it would come to, were this move made. */
  oddsAfter(tells: Tells, move: number): number[] {
    return softmax(this.logitsAfter(tells, move));
  }

  private logitsAfter(tells: Tells, move: number): number[] {
    const weights = TELL_WEIGHTS[this.network.dice];
    const logits = [...this.logits];
    tells.read(move, (name, tell, value) => (logits[name]! += value * weights[tell]!));
    return logits;
  }
}

/** For each card, the chance that it is the side's. A captured piece keeps its chance. */
export type Belief = Readonly<Record<Card, number>>;

/**
 * What a spectator could believe of each side's card, before the first turn and after each. The game's cards are used
 * only where a crowning has shown one. It throws if the game can't be, with the cause.
 */
export function beliefs(game: PlayedGame): BySide<Belief>[] {
  const { steps, situations } = lineOf(game);
  const { dice, position: start } = situations[0]!;
  const observers = bySide((side) => new Observer(trainedNetwork(dice), start, side));
  return situations.map(({ position }, ply) => {
    const step = steps[ply - 1];
    if (step) observers[step.before.turn].observe(step.before, step);
    return bySide((side) => {
      const crowned = position.isCrowned(side) && position.royal(side).name;
      const { odds } = observers[side];
      const chanceOf = (card: Card) => (crowned ? Number(card === crowned) : odds[NAMES.indexOf(card)]!);
      return Object.fromEntries(CARDS.map((card) => [card, chanceOf(card)])) as Belief;
    });
  });
}
