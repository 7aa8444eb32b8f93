import { useState } from 'preact/hooks';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { me } from '../../session/player.js';
import { act } from '../../session/tournaments.js';
import { notifyFailure } from '../../ui/messages.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { byeText, useFollowed } from './follow.js';
import { awaitsRound, hasBye, isPaused, openBoardOf } from './rounds.js';

/** Tells a player at any table of the tournament whether a board of their own is coming: a bye, a pause, or an arena's next. */
export function OwnRound({ id }: { id: string }) {
  const [busy, setBusy] = useState(false);
  const tournament = useFollowed(id)?.tournament.value;
  const player = me.value?.id;

  async function send(action: 'join' | 'leave') {
    if (busy) return;
    setBusy(true);
    const answer = await act(id, action, {});
    setBusy(false);
    if (!answer.ok) notifyFailure(answer.error.code);
  }

  if (tournament && isPaused(tournament, player)) {
    return (
      <p class="note own-round">
        <span>{t('own.paused')}</span>
        <SafeButton mayMove class="button primary" aria-disabled={busy} onClick={() => void send('join')}>
          {t('join.back')}
        </SafeButton>
      </p>
    );
  }
  if (tournament?.system === 'arena' && awaitsRound(tournament, player) && !openBoardOf(tournament, player)) {
    return (
      <p class="note own-round">
        <span>{t('arena.next')}</span>
        {!tournament.classroom && (
          <SafeButton mayMove class="button" aria-disabled={busy} onClick={() => void send('leave')}>
            {t('arena.break')}
          </SafeButton>
        )}
      </p>
    );
  }
  if (tournament?.phase !== 'playing' || !hasBye(tournament, player)) return null;
  return (
    <p class="note own-round">
      <span>
        <b>{t('round', { round: tournament.rounds.length })}.</b> {byeText(tournament.system)}
      </span>
    </p>
  );
}
