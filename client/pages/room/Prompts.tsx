import { useEffect } from 'preact/hooks';
import type { Step } from '../../../shared/rules/index.js';
import { announce } from '../../app/messages.js';
import { useBorrowedFocus } from '../../components/useBorrowedFocus.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { useKeys } from '../../table/useKeys.js';
import { moveText } from '../../content/words.js';
import { Offer } from './Offer.js';
import type { Room, RoomProps } from './room.js';

/** What waits for the player's word. */
export function Prompts({ room, known }: RoomProps) {
  const wish = room.wish.value;
  const { drawOffer } = known.view;
  return (
    <div class="prompts">
      {wish && !wish.sent && <Confirmation room={room} step={wish.step} />}
      {room.presence.value?.claim === room.side && <Claim room={room} />}
      {drawOffer && <Offer room={room} kind="draw" by={drawOffer} />}
    </div>
  );
}

function Confirmation({ room, step }: { room: Room; step: Step }) {
  const button = useBorrowedFocus();
  useKeys({ Escape: () => room.unstage() });
  return (
    <div class="prompt">
      <p id="staged-move">{t('move.confirm', { move: moveText(step) })}</p>
      <button
        ref={button}
        aria-describedby="staged-move"
        type="button"
        class="button primary"
        onClick={() => void room.commit()}
      >
        {t('move.play')}
      </button>
      <button type="button" class="button" onClick={() => room.unstage()}>
        {common('cancel')}
      </button>
    </div>
  );
}

function Claim({ room }: { room: Room }) {
  useEffect(() => announce(t('claim.why')), []);
  return (
    <div class="prompt">
      <p>{t('claim.why')}</p>
      <button type="button" class="button primary" onClick={() => void room.ask('claim', {})}>
        {t('claim.do')}
      </button>
    </div>
  );
}
