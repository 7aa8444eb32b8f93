import { useEffect, useState } from 'preact/hooks';
import { opponent } from '../../../shared/rules/index.js';
import { notify } from '../../app/messages.js';
import { NicknameField } from '../../components/fields.js';
import { common } from '../../content/locales/common/index.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { isJoining, joinGame } from '../../net/seats.js';
import { clockName, playerName } from '../../content/words.js';
import type { RoomProps } from './room.js';
import { headline } from './status.js';

const RETRY_MS = 2000;

/** What someone without a seat sees before play. */
export function Guest({ room, known }: RoomProps) {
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

  // The seat was asked for, the answer was lost and the seat is gone: it may well be ours.
  const unanswered = view.phase !== 'waiting' && isJoining(room.id);
  useEffect(() => {
    const timer = unanswered && !busy ? setTimeout(() => void join(), RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [unanswered, busy]);

  if (view.phase !== 'waiting') {
    return (
      <section class="table-section stack">
        <h2>{headline(known)}</h2>
        <p>{t(busy || unanswered ? 'link.connecting' : 'join.watching')}</p>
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
      <p class="lead">{t('join.pitch')}</p>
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
