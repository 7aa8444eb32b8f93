import './preparation.css';
import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { opponent, type Card, type Side } from '../../../shared/rules/index.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { Drawing } from '../../ui/Drawing.js';
import { Link } from '../../ui/navigation.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { CREST } from '../../../shared/art/emblems.js';
import { game } from '../../content/locales/game/index.js';
import { isolate, playerName } from '../../content/words.js';
import { room as t } from '../../content/locales/room/index.js';
import { CardChoice } from './CardChoice.js';
import { Guest } from './Guest.js';
import { OwnCard } from '../players/OwnCard.js';
import { slowParts } from '../slow/lazy.js';
import type { TableProps } from '../state/controller.js';
import { Invitation } from '../sharing/Sharing.js';
import { headline } from '../state/status.js';

interface PreparationProps extends TableProps {
  readonly picked: Signal<Card | null>;
  readonly footer: ComponentChildren;
  /** Above all else. */
  readonly children?: ComponentChildren;
}

/** The panel beside the board before play: inviting, joining and choosing a card. */
export function Preparation({ controller, state, picked, footer, children }: PreparationProps) {
  const { view } = state;
  const { side } = controller;
  const links = controller.server?.links;
  const slow = slowParts.value;
  // The invitation keeps its place when the friend arrives, so that nothing below it jumps under a thumb.
  const inviting = useRef(false);
  inviting.current ||= side !== null && view.phase === 'waiting';
  return (
    <div class="table-side preparation">
      {children}
      {side && (view.listed || view.challenge) && slow && <slow.TermsLine view={view} />}
      {side && view.repeated && <p class="table-section warning repeated">{t('repeated')}</p>}
      {side && links && inviting.current && (
        <Invite controller={controller} state={state} side={side} url={links.share} />
      )}
      {!side && <Guest controller={controller} state={state} />}
      {side && !view.cards[side] && <CardChoice controller={controller} state={state} side={side} picked={picked} />}
      {side && view.cards[side] && (
        <section class="table-section chosen">
          <OwnCard state={state} side={side} />
          <div>
            <h2>{headline(state)}</h2>
            <p class="hint">{t('choose.done')}</p>
            {slow && <slow.LeaveNote view={view} />}
          </div>
        </section>
      )}
      {footer}
      {slow && <slow.SeekPrompt controller={controller} state={state} />}
      {slow && <slow.NotifyOffer controller={controller} state={state} />}
    </div>
  );
}

/** The link to send, and then the news that it has been taken up. */
function Invite({ side, url, ...table }: TableProps & { side: Side; url: string }) {
  const { view } = table.state;
  const taken = view.phase !== 'waiting';
  const name = playerName(view.players[opponent(side)]);
  return (
    <section class="table-section invite">
      <div class="stack" inert={taken}>
        <Waiting {...table} url={url} />
      </div>
      {taken && (
        <div class="seat-taken">
          <Drawing art={CREST} />
          <h2>{name ? game('seat.takenBy', { name: isolate(name) }) : game('seat.taken')}</h2>
        </div>
      )}
    </section>
  );
}

function Waiting({ url, ...table }: TableProps & { url: string }) {
  const { view } = table.state;
  const slow = slowParts.value;
  if (slow && view.challenge) return <slow.ChallengeSent to={view.challenge.to} />;
  if (slow && view.listed && !view.days) return <slow.Seeking {...table} />;
  return (
    <>
      <h2>{t(view.listed ? 'invite.open' : 'invite.title')}</h2>
      <Invitation url={url} text={slow?.invitationText(view) ?? t('invite.text')} />
    </>
  );
}

export function Footer({ controller, state }: TableProps) {
  const [asking, setAsking] = useState(false);
  const { side } = controller;
  // Taking the seat and choosing a card both move this row.
  const guard = useDoubleTapGuard(side && (state.view.cards[side] ?? side));
  return (
    <div class="table-section panel-title" {...guard}>
      <p class="hint">
        {t('learn.ask')} <Link to="/learn">{t('learn.link')}</Link>
      </p>
      {side && (
        <SafeButton mayMove class="button" onClick={() => setAsking(true)}>
          {t('abort.do')}
        </SafeButton>
      )}
      {asking && (
        <ConfirmDialog
          title={t('abort.ask')}
          action={t('abort.do')}
          onConfirm={() => void controller.send('abort', {})}
          onClose={() => setAsking(false)}
        >
          {t('abort.means')}
        </ConfirmDialog>
      )}
    </div>
  );
}
