/** A game's turns as the positions that the analysis and the review work on. */
import { bySide, DICE_SETTINGS, Game, isThrow, startOf, takeStep } from '../rules/index.js';
import type { DiceSetting, KnownCards, Step, Turn } from '../rules/index.js';

/** A game, or the part of one that has been played. Plain data, which can cross to a worker. */
export interface PlayedGame {
  /** The FEN, with or without names, of the position before the first turn. The usual set-up unless given. */
  readonly start?: string | null;
  /** `pieces` unless given. */
  readonly dice?: DiceSetting | null;
  /** An unknown card is any piece of the starting position, with equal odds. */
  readonly cards: KnownCards;
  readonly turns: readonly Turn[];
}

/** A position as a turn begins, with the earlier ones that it could repeat. */
export type Situation = Game<KnownCards>;

export interface Line {
  readonly steps: readonly Step[];
  /** One before each step, and one after the last. */
  readonly situations: readonly Situation[];
}

export function checkThrow(thrown: readonly string[] | null | undefined): void {
  if (thrown && !isThrow(thrown)) throw new RangeError(`the dice can't show ${thrown.join(' ')}`);
}

/** Throws if the game has a FEN, a card, a throw or a move that can't be. */
export function lineOf(game: PlayedGame): Line {
  const { cards, turns } = game;
  const dice = game.dice ?? 'pieces';
  if (!DICE_SETTINGS.includes(dice)) throw new RangeError(`dice must be one of ${DICE_SETTINGS.join(', ')}`);
  let situation = Game.start({ dice, cards: bySide((side) => cards[side] ?? null), position: startOf(game) });
  const steps: Step[] = [];
  const situations = [situation];
  for (const turn of turns) {
    checkThrow(turn.throw);
    steps.push(takeStep(situation.position, turn, cards));
    situations.push((situation = situation.after(turn.move)));
  }
  return { steps, situations };
}
