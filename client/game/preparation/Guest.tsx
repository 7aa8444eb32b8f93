import { useEffect, useState } from 'preact/hooks';
import { opponent } from '../../../shared/rules/index.js';
import { me } from '../../session/player.js';
import { NicknameField } from '../../ui/fields.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { clockName, playerName } from '../../content/words.js';
import { slowParts } from '../slow/lazy.js';
import type { TableProps } from '../state/controller.js';
import { headline } from '../state/status.js';

const RETRY_MS = 2000;

/** What someone without a seat sees before play. */
export function Guest({ controller, state }: TableProps) {
  const { view } = state;
  const [busy, setBusy] = useState(false);
  const slow = slowParts.value;
  const free = view.players.white ? 'black' : 'white';
  const host = playerName(view.players[opponent(free)]);

  const join = async () => {
    setBusy(true);
    if (!(await controller.join())) setBusy(false);
  };

  // Our request to join got no answer and the seat is now taken, perhaps by us: asking again will tell.
  const unanswered = view.phase !== 'waiting' && controller.server?.joinPending;
  useEffect(() => {
    const timer = unanswered && !busy ? setTimeout(() => void join(), RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [unanswered, busy]);

  if (view.phase !== 'waiting') {
    return (
      <section class="table-section stack">
        <h2>{headline(state)}</h2>
        <p>{t(busy || unanswered ? 'connection.connecting' : 'join.watching')}</p>
      </section>
    );
  }
  if (slow && view.challenge && view.challenge.to !== me.value?.id)
    return me.value === undefined ? null : <slow.NotForYou />;
  return (
    <form
      class="table-section stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void join();
      }}
    >
      <h2>{host ? t('join.named', { name: host }) : t('join.title')}</h2>
      <p class="intro">{t('join.pitch')}</p>
      <p class="hint">
        {t(`join.${free}`)} · {game(`setting.${view.dice}`)} · {slow?.paceName(view) ?? clockName(view.clock)}
      </p>
      {slow && <slow.GuestTerms view={view} />}
      <NicknameField />
      <SafeButton type="submit" class="button primary large" aria-disabled={busy}>
        {t('join.do')}
      </SafeButton>
      {slow && view.challenge && <slow.DeclineButton id={view.id} />}
    </form>
  );
}
