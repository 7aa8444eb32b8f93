/** A game's turns as the positions that the analysis and the review work on. */
import { see, type Seen } from '../rules/endings.js';
import { CARDS, DICE_SETTINGS, isThrow, PASS, SIDES, startOf, takeStep } from '../rules/index.js';
import type { BySide, Card, DiceSetting, Position, Step, Turn } from '../rules/index.js';

/** Each side's card, or null where it isn't known: then it is any piece of the starting position, with equal odds. */
export type KnownCards = BySide<Card | null>;

/** A game, or the part of one that has been played. Plain data, which can cross to a worker. */
export interface PlayedGame {
  /** The FEN, with or without names, of the position before the first turn. The usual set-up unless given. */
  readonly start?: string | null;
  /** `pieces` unless given. */
  readonly dice?: DiceSetting | null;
  readonly cards: KnownCards;
  readonly turns: readonly Turn[];
}

/** A position as a turn begins, with the earlier ones that it could repeat. */
export interface Situation {
  readonly position: Position;
  readonly dice: DiceSetting;
  readonly seen: Seen;
}

export interface Line {
  readonly steps: readonly Step[];
  /** One before each step, and one after the last. */
  readonly situations: readonly Situation[];
}

export const needsThrow = ({ position, dice }: Situation): boolean => dice !== 'off' && !position.inCheck;

export function checkThrow(thrown: readonly string[] | null | undefined): void {
  if (thrown && !isThrow(thrown)) throw new RangeError(`the dice can't show ${thrown.join(' ')}`);
}

/** Throws if the game has a FEN, a card, a throw or a move that can't be. */
export function lineOf(game: PlayedGame): Line {
  const { cards, turns } = game;
  const dice = game.dice ?? 'pieces';
  if (!DICE_SETTINGS.includes(dice)) throw new RangeError(`dice must be one of ${DICE_SETTINGS.join(', ')}`);
  for (const side of SIDES) {
    const card = cards[side];
    if (card && !CARDS.includes(card)) throw new RangeError(`${side}'s card must be one of ${CARDS.join(' ')}`);
  }
  const given = startOf(game);
  const heir = given.inCheck && !given.canMove ? cards[given.turn] : null;
  let position = (heir && given.crown(heir)) ?? given;
  let seen = see(position, null);
  const steps: Step[] = [];
  const situations = [{ position, dice, seen }];
  for (const turn of turns) {
    checkThrow(turn.throw);
    const step = takeStep(position, turn, cards);
    position = step.after;
    if (turn.move !== PASS) seen = see(position, seen);
    steps.push(step);
    situations.push({ position, dice, seen });
  }
  return { steps, situations };
}
