import './preparation.css';
import type { Signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { opponent, type Card } from '../../../shared/rules/index.js';
import { Link } from '../../app/Link.js';
import { notify } from '../../app/messages.js';
import { NicknameField } from '../../components/fields.js';
import { common } from '../../locales/common/index.js';
import { game } from '../../locales/game/index.js';
import { room as t } from '../../locales/room/index.js';
import { isJoining, joinGame } from '../../net/seats.js';
import { clockName, playerName } from '../../table/words.js';
import { CardChoice } from './CardChoice.js';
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

function Guest({ room, known }: RoomProps) {
  const { view } = known;
  const [busy, setBusy] = useState(false);
  const free = view.players.white ? 'black' : 'white';
  const host = playerName(view.players[opponent(free)]);

  const join = async () => {
    setBusy(true);
    const answer = await joinGame(room.id);
    if (answer.ok) return;
    setBusy(false);
    notify(common(`error.${answer.error.code}`));
  };

  // The seat was asked for on an earlier visit and the answer was lost, so it may well be ours.
  useEffect(() => {
    if (view.phase === 'choosing' && isJoining(room.id)) void join();
  }, []);

  if (view.phase !== 'waiting') {
    return (
      <section class="table-section stack">
        <h2>{headline(known)}</h2>
        <p>{t('join.watching')}</p>
      </section>
    );
  }
  return (
    <form
      class="table-section stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void join();
      }}
    >
      <h2>{host ? t('join.named', { name: host }) : t('join.title')}</h2>
      <p>{t('join.pitch')}</p>
      <p class="hint">
        {t(`join.${free}`)} · {game(`setting.${view.dice}`)} · {clockName(view.clock)}
      </p>
      <NicknameField />
      <button class="button primary large" aria-disabled={busy}>
        {t('join.do')}
      </button>
    </form>
  );
}
