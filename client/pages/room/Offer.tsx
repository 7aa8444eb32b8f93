import type { OfferAction } from '../../../shared/protocol/index.js';
import type { Side } from '../../../shared/rules/index.js';
import { room as t } from '../../content/locales/room/index.js';
import type { Room } from './room.js';

/** A standing offer: the opponent's to answer, or one's own to withdraw. */
export function Offer({ room, kind, by }: { room: Room; kind: 'draw' | 'rematch'; by: Side }) {
  const own = by === room.side;
  const answer = (action: OfferAction) => () => void room.ask(kind, { action });
  return (
    <div class="prompt offer">
      <p>{t(own ? `${kind}.sent` : `${kind}.offered`)}</p>
      {!own && (
        <button type="button" class="button primary" onClick={answer('accept')}>
          {t('offer.accept')}
        </button>
      )}
      <button type="button" class="button" onClick={answer('decline')}>
        {t(own ? 'offer.withdraw' : 'offer.decline')}
      </button>
    </div>
  );
}
