import './preparation.css';
import type { Signal } from '@preact/signals';
import type { Card } from '../../../shared/rules/index.js';
import { Link } from '../../ui/navigation.js';
import { room as t } from '../../content/locales/room/index.js';
import { CardChoice } from './CardChoice.js';
import { Guest } from './Guest.js';
import { OwnCard } from '../players/OwnCard.js';
import type { TableProps } from '../state/controller.js';
import { Invitation } from '../sharing/Sharing.js';
import { headline } from '../state/status.js';

/** The panel beside the board before play: inviting, joining and choosing a card. */
export function Preparation({ controller, state, picked }: TableProps & { picked: Signal<Card | null> }) {
  const { view } = state;
  const { side } = controller;
  return (
    <div class="table-side">
      {side && view.phase === 'waiting' && (
        <section class="table-section stack">
          <h2>{t('invite.title')}</h2>
          <Invitation url={controller.session.links.share} text={t('invite.text')} />
        </section>
      )}
      {!side && <Guest controller={controller} state={state} />}
      {side && !view.cards[side] && <CardChoice controller={controller} side={side} picked={picked} />}
      {side && view.cards[side] && (
        <section class="table-section chosen">
          <OwnCard state={state} side={side} />
          <div>
            <h2>{headline(state)}</h2>
            <p class="hint">{t('choose.done')}</p>
          </div>
        </section>
      )}
      <div class="table-section panel-title">
        <p class="hint">
          {t('learn.ask')} <Link to="/learn">{t('learn.link')}</Link>
        </p>
        {side && (
          <button type="button" class="button" onClick={() => void controller.send('abort', {})}>
            {t('abort.do')}
          </button>
        )}
      </div>
    </div>
  );
}
