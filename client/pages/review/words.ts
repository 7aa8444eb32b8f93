import type { Reason } from '../../../shared/engine/index.js';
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

/** Why the move of this turn was a mistake. */
export function reasonText(reason: Reason, step: Step): string {
  return t(`why.${reason.type}`, {
    odds: 'throws' in reason && reason.throws !== null ? t('why.odds', { throws: reason.throws }) : '',
    piece: 'kind' in reason ? t(`the.${reason.kind}`) : '',
    square: 'square' in reason ? reason.square : '',
    reply: 'reply' in reason ? turnText(takeStep(step.after, { move: reason.reply, throw: null }, UNKNOWN_CARDS)) : '',
  });
}
