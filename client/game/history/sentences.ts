import type { Step } from '../../../shared/rules/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { crowningSentence, currentName, moveSentence } from '../../content/words.js';

/** The crowning that a turn caused, if any. Play goes on only if the crowned side can move. */
export function crowningNews({ crowned, after }: Step): string | null {
  if (!crowned) return null;
  if (after.canMove) return crowningSentence(crowned);
  const heir = { card: currentName(crowned.name, crowned.kind), square: crowned.square };
  return t(after.inCheck ? 'crowning.mated' : 'crowning.stalemated', heir);
}

/** A turn's move, and the crowning that it caused. */
export const turnSentence = (step: Step): string => `${moveSentence(step)} ${crowningNews(step) ?? ''}`.trim();
