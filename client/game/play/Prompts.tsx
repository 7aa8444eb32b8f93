import { useEffect } from 'preact/hooks';
import type { Step } from '../../../shared/rules/index.js';
import { announce } from '../../ui/messages.js';
import { useTemporaryFocus, useKeys } from '../../ui/keyboard.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { moveText } from '../../content/words.js';
import { Offer } from './Offer.js';
import type { GameController, TableProps } from '../state/controller.js';

/** What the player has to answer: a move to confirm, a win to claim, an offer of a draw. */
export function Prompts({ controller, state }: TableProps) {
  const pendingMove = controller.pendingMove.value;
  const { drawOffer } = state.view;
  return (
    <div class="prompts">
      {pendingMove && !pendingMove.sent && <Confirmation controller={controller} step={pendingMove.step} />}
      {controller.session.presence.value?.claim === controller.side && <Claim controller={controller} />}
      {drawOffer && <Offer controller={controller} kind="draw" by={drawOffer} />}
    </div>
  );
}

function Confirmation({ controller, step }: { controller: GameController; step: Step }) {
  const button = useTemporaryFocus();
  useKeys({ Escape: () => controller.cancelMove() });
  return (
    <div class="prompt">
      <p id="staged-move">{t('move.confirm', { move: moveText(step) })}</p>
      <button
        ref={button}
        aria-describedby="staged-move"
        type="button"
        class="button primary"
        onClick={() => void controller.confirmMove()}
      >
        {t('move.play')}
      </button>
      <button type="button" class="button" onClick={() => controller.cancelMove()}>
        {common('cancel')}
      </button>
    </div>
  );
}

function Claim({ controller }: { controller: GameController }) {
  useEffect(() => announce(t('claim.why')), []);
  return (
    <div class="prompt">
      <p>{t('claim.why')}</p>
      <button type="button" class="button primary" onClick={() => void controller.send('claim', {})}>
        {t('claim.do')}
      </button>
    </div>
  );
}
