import './preparation.css';
import type { Signal } from '@preact/signals';
import type { Card } from '../../../shared/rules/index.js';
import { Link } from '../../app/Link.js';
import { room as t } from '../../content/locales/room/index.js';
import { CardChoice } from './CardChoice.js';
import { Guest } from './Guest.js';
import { OwnCard } from './OwnCard.js';
import type { RoomProps } from './room.js';
import { Invitation } from './Sharing.js';
import { headline } from './status.js';

/** The side of the table before play: inviting, sitting down and choosing a card. */
export function Preparation({ room, known, picked }: RoomProps & { picked: Signal<Card | null> }) {
  const { view } = known;
  const { side } = room;
  return (
    <div class="table-side">
      {side && view.phase === 'waiting' && (
        <section class="table-section stack">
          <h2>{t('invite.title')}</h2>
          <Invitation id={room.id} text={t('invite.text')} />
        </section>
      )}
      {!side && <Guest room={room} known={known} />}
      {side && !view.cards[side] && <CardChoice room={room} side={side} picked={picked} />}
      {side && view.cards[side] && (
        <section class="table-section chosen">
          <OwnCard known={known} side={side} />
          <div>
            <h2>{headline(known)}</h2>
            <p class="hint">{t('choose.done')}</p>
          </div>
        </section>
      )}
      <div class="table-section panel-title">
        <p class="hint">
          {t('learn.ask')} <Link to="/learn">{t('learn.link')}</Link>
        </p>
        {side && (
          <button type="button" class="button" onClick={() => void room.ask('abort', {})}>
            {t('abort.do')}
          </button>
        )}
      </div>
    </div>
  );
}
