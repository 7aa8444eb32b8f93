import './player-dialog.css';
import { useState } from 'preact/hooks';
import { REPORT_REASONS, type ReportReason } from '../../../shared/protocol/constants.js';
import { common } from '../../content/locales/common/index.js';
import { conduct as t } from '../../content/locales/conduct/index.js';
import { isolate } from '../../content/words.js';
import { isBlocked, setBlocked } from '../../session/blocks.js';
import { request } from '../../session/http.js';
import { ensurePlayer, me } from '../../session/player.js';
import type { Answer } from '../../session/session.js';
import { Dialog } from '../../ui/Dialog.js';
import { Link } from '../../ui/navigation.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { tagOf } from './tags.js';
import { classroom } from '../../platform/classroom.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { page } from '../../platform/router.js';
import { profilePath } from '../../session/people.js';

export interface PlayerDialogProps {
  readonly player: { readonly id: string; readonly name: string };
  readonly gameId: string | undefined;
  readonly onClose: () => void;
}

export function PlayerDialog({ player, gameId, onClose }: PlayerDialogProps) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const [reported, setReported] = useState(false);
  const blocked = isBlocked(player.id);

  /** A spectator may have no player yet, and both deeds need one. */
  const send = async (work: () => Promise<Answer<unknown>>) => {
    setBusy(true);
    if (!me.peek()) await ensurePlayer();
    const answer = await work();
    setBusy(false);
    setProblem(answer.ok ? null : common(`error.${answer.error.code}`));
    return answer.ok;
  };
  const report = async (reason: ReportReason) =>
    setReported(await send(() => request('/api/reports', { body: { player: player.id, gameId, reason } })));

  return (
    <Dialog title={`${isolate(player.name)} ${tagOf(player.id)}`} onClose={onClose}>
      {hasLobby && !classroom.value && page.value?.path !== profilePath(player.id) && (
        <Link to={profilePath(player.id)}>{t('profile')}</Link>
      )}
      <section class="stack">
        <h3 class="report-title">{t('report.title')}</h3>
        <div class="report-reasons">
          {REPORT_REASONS.map((reason) => (
            <SafeButton
              key={reason}
              class="button"
              aria-disabled={busy || reported}
              onClick={() => void report(reason)}
            >
              {t(`reason.${reason}`)}
            </SafeButton>
          ))}
        </div>
        <p class="hint" role="status">
          {reported ? <b>{t('report.done')}</b> : t(gameId ? 'report.withChat' : 'report.name')}
        </p>
      </section>
      <section class="stack">
        <SafeButton
          key={blocked}
          class="button"
          aria-disabled={busy}
          onClick={() => void send(() => setBlocked(player, !blocked))}
        >
          {t(blocked ? 'unblock' : 'block')}
        </SafeButton>
        <p class="hint" role="status">
          {t(blocked ? 'block.done' : 'block.means')}
        </p>
      </section>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      {me.value?.moderator && <Link to={`/host#${player.id}`}>{t('moderate')}</Link>}
    </Dialog>
  );
}
