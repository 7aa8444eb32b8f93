import type { Step } from '../../../shared/rules/index.js';
import { IconButton } from '../../ui/Icon.js';
import { useTemporaryFocus, useKeys } from '../../ui/keyboard.js';
import { ignoreHeldKey } from '../../ui/presses.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { moveText } from '../../content/words.js';
import type { GameController } from '../state/controller.js';

/** Asks whether to send the staged move. It stands in for the dice, so a second tap on it lands on nothing. */
export function Confirmation({ controller, step }: { controller: GameController; step: Step }) {
  const button = useTemporaryFocus();
  useKeys({ Escape: () => controller.cancelMove() });
  return (
    <div class="prompt confirmation">
      <p id="staged-move">{t('move.confirm', { move: moveText(step) })}</p>
      <button
        ref={button}
        aria-describedby="staged-move"
        type="button"
        class="button primary"
        onKeyDown={ignoreHeldKey}
        onClick={() => void controller.confirmMove()}
      >
        {t('move.play')}
      </button>
      <IconButton icon="close" label={common('cancel')} onClick={() => controller.cancelMove()} />
    </div>
  );
}
