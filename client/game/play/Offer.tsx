import type { OfferAction } from '../../../shared/protocol/index.js';
import type { Side } from '../../../shared/rules/index.js';
import { room as t } from '../../content/locales/room/index.js';
import type { GameController } from '../state/controller.js';

/** A standing offer: the opponent's to answer, or one's own to withdraw. */
export function Offer({ controller, kind, by }: { controller: GameController; kind: 'draw' | 'rematch'; by: Side }) {
  const own = by === controller.side;
  const answer = (action: OfferAction) => () => void controller.send(kind, { action });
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
