import { useState } from 'preact/hooks';
import { allows } from '../../../shared/record/tree.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { announce } from '../../ui/messages.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import type { AnalysisProps } from './controller.js';
import { DiceDialog } from './DiceDialog.js';

/** What can be done to the turn on show. Each of them can be undone. */
export function TurnActions({ controller }: AnalysisProps) {
  const [correcting, setCorrecting] = useState(false);
  const { root, dice } = controller.analysis.value;
  const [{ step }, parent] = [controller.node.value, controller.parent.value];
  // A double tap must not delete two turns.
  const guard = useDoubleTapGuard(root);

  const action = (label: string, possible: boolean, act: () => void) => (
    <button type="button" aria-disabled={!possible} onClick={possible ? act : undefined}>
      {label}
    </button>
  );
  const remove = () => {
    controller.remove();
    announce(t('tree.deleted'));
  };

  return (
    <div class="tree-actions" role="group" aria-label={t('tree.actions')} {...guard}>
      {action(t('tree.promote'), controller.path.value.some(Boolean), () => controller.promote())}
      {dice !== 'off' && action(t('tree.throw'), parent !== null && parent.game.needsThrow, () => setCorrecting(true))}
      {action(t('tree.delete'), step !== null, remove)}
      {correcting && step && parent && (
        <DiceDialog
          position={parent.position}
          dice={dice}
          faces={step.throw}
          fits={(faces) => allows(parent, { move: step.move, throw: faces })}
          onSet={(faces) => controller.correctThrow(faces)}
          onClose={() => setCorrecting(false)}
        />
      )}
    </div>
  );
}
