/** What a puzzle is. In every one, the other side's hidden king is still on the board. */
import { required } from '../common/required.js';
import type { MoveTheme } from '../protocol/constants.js';
import { Game, Position, UNKNOWN_CARDS, unwrap, withSide } from '../rules/index.js';
import type { Card, DiceSetting, KnownCards, Move, Throw, Turn } from '../rules/index.js';

/** A move that is within this much expected score of the best one solves a puzzle. */
export const TOLERANCE = 0.02;
/** Every other move of a shipped puzzle loses at least this much. */
export const GAIN = 0.15;
/** A player's own mistake comes back as a puzzle if it lost this much. */
export const WORTH_REPEATING = 0.1;

/** A turn to be played. */
export interface Problem {
  /** With all seven fields. */
  readonly fen: string;
  /** Null in check, or with the dice off. */
  readonly throw: Throw | null;
  /** The solver's. */
  readonly card: Card;
  /** By piece unless given. Only a player's own mistakes have another setting. */
  readonly dice?: DiceSetting;
}

export interface Decision extends Problem {
  /** The best first. */
  readonly accepted: readonly Move[];
}

/** The other side's answer to the only accepted move, and the decision that follows it. */
export interface FollowUp extends Pick<Decision, 'throw' | 'accepted'> {
  readonly reply: Turn;
}

export interface MovePuzzle extends Decision {
  readonly id: string;
  readonly themes: readonly MoveTheme[];
  readonly rating: number;
  /** The other side's card, which only a checkmate shows. */
  readonly otherCard?: Card;
  readonly followUps?: readonly FollowUp[];
}

/** The move that gives a card away, and the better-looking one that it was preferred to. */
export interface Tell {
  /** Its place in the puzzle's turns. */
  readonly ply: number;
  /** The move saved the hidden king from a capture, or kept it from a move that would have risked it. */
  readonly type: 'rescue' | 'caution';
  readonly instead: Move;
}

/** A stretch of a game, after which the solver names the card of the side that made its first move. */
export interface UnmaskPuzzle {
  readonly id: string;
  readonly fen: string;
  readonly turns: readonly Turn[];
  readonly answer: Card;
  readonly tell: Tell;
}

export type Puzzle = MovePuzzle | UnmaskPuzzle;

export const isUnmask = (puzzle: Puzzle): puzzle is UnmaskPuzzle => 'answer' in puzzle;

export const positionOf = ({ fen }: Pick<Problem, 'fen'>): Position => unwrap(Position.fromFen(fen));

/** The game as its solver knows it. */
export function gameOf(problem: Problem): Game<KnownCards> {
  const position = positionOf(problem);
  return Game.start({ position, dice: problem.dice, cards: withSide(UNKNOWN_CARDS, position.turn, problem.card) });
}

/** A puzzle's decisions, in their order. */
export function decisionsOf(puzzle: Decision & Pick<MovePuzzle, 'followUps'>): Decision[] {
  const decisions: Decision[] = [puzzle];
  for (const { reply, ...next } of puzzle.followUps ?? []) {
    const last = required(decisions.at(-1));
    const fen = positionOf(last).after(required(last.accepted[0])).after(reply.move).fenWithNames;
    decisions.push({ ...next, fen, card: puzzle.card });
  }
  return decisions;
}
