import { useState } from 'preact/hooks';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { me } from '../../session/player.js';
import { act } from '../../session/tournaments.js';
import { notifyFailure } from '../../ui/messages.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { useFollowed } from './follow.js';
import { hasBye, isPaused } from './rounds.js';

/** Tells a player at any table of the tournament why no board of their own is coming: a bye, or a pause. */
export function OwnRound({ id }: { id: string }) {
  const [busy, setBusy] = useState(false);
  const tournament = useFollowed(id)?.tournament.value;
  const player = me.value?.id;

  async function comeBack() {
    if (busy) return;
    setBusy(true);
    const answer = await act(id, 'join', {});
    setBusy(false);
    if (!answer.ok) notifyFailure(answer.error.code);
  }

  if (tournament && isPaused(tournament, player)) {
    return (
      <p class="note own-round">
        <span>{t('own.paused')}</span>
        <SafeButton mayMove class="button primary" aria-disabled={busy} onClick={() => void comeBack()}>
          {t('join.back')}
        </SafeButton>
      </p>
    );
  }
  if (tournament?.phase !== 'playing' || !hasBye(tournament, player)) return null;
  return (
    <p class="note own-round">
      <span>
        <b>{t('round', { round: tournament.rounds.length })}.</b> {t(`own.bye.${tournament.system}`)}
      </span>
    </p>
  );
}
