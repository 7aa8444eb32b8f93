import type { Analysis, StatedResult } from '../../../shared/record/analysis.js';
import { nodesAlong, type TreeNode } from '../../../shared/record/tree.js';
import { BOARD_REASONS, SIDES, type Reason, type Step } from '../../../shared/rules/index.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { records } from '../../content/locales/records/index.js';
import { isolate, resultHeadline, turnText } from '../../content/words.js';

/** "12." before a move of White's, "12…" before one of Black's. */
export const numberOf = ({ before }: Step): string => `${before.fullMoves}${before.turn === 'white' ? '.' : '…'}`;

const isBoardReason = (reason: Reason): reason is (typeof BOARD_REASONS)[number] =>
  BOARD_REASONS.some((decided) => decided === reason);

/** "White wins by resignation" */
export function resultText({ score, reason }: StatedResult): string {
  if (score === '*' || reason === 'aborted') return t('result.none');
  const result = resultHeadline({ score });
  if (!reason) return result;
  return t('result.by', { result, reason: isBoardReason(reason) ? records(`by.${reason}`) : t(`by.${reason}`) });
}

const firstMoves = (root: TreeNode): string =>
  nodesAlong(root, [0, 0, 0])
    .flatMap(({ step }) => (step ? turnText(step) : []))
    .join(' ');

/** The players' names, or the first moves. It is empty for a position with neither. */
export function titleOf({ names, root }: Analysis): string {
  if (!(names.white ?? names.black)) return firstMoves(root);
  return SIDES.map((side) => isolate(names[side] ?? '?')).join(' – ');
}
