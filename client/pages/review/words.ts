import { takeStep, UNKNOWN_CARDS, type Move, type Step } from '../../../shared/rules/index.js';
import { game } from '../../content/locales/game/index.js';
import { review as t } from '../../content/locales/review/index.js';
import { turnText } from '../../content/words.js';

/** A turn's move or, if given, another in its place. */
export function written(step: Step, move: Move = step.move): string {
  const made = move === step.move ? step : takeStep(step.before, { move, throw: step.throw }, UNKNOWN_CARDS);
  return turnText(made);
}

/** "Move 12, White" */
export const turnName = ({ before }: Step): string =>
  t('turn.at', { number: before.fullMoves, side: game(before.turn) });
