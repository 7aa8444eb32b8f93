import { useState } from 'preact/hooks';
import { PACES, type Pace } from '../../../shared/protocol/constants.js';
import { common } from '../../content/locales/common/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { seek } from '../../session/seek.js';
import type { Failure } from '../../session/session.js';
import { Dialog } from '../../ui/Dialog.js';
import { NicknameField } from '../../ui/fields.js';
import { SafeButton } from '../../ui/SafeButton.js';

/** `onList` leads to listing a game on terms of one's own. */
export function FindOpponent({ onList, onClose }: { onList: () => void; onClose: () => void }) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const answer = await seek((event.submitter?.dataset.pace ?? 'live') as Pace);
    setBusy(answer.ok);
    setFailure(answer.ok ? null : answer.error.code);
  };

  return (
    <Dialog title={t('find')} onClose={onClose}>
      <form class="stack" onSubmit={(event) => void submit(event)}>
        {PACES.map((pace) => (
          <SafeButton key={pace} type="submit" class="button way" data-pace={pace} aria-disabled={busy}>
            <span class="way-text">
              <b>{t(`find.${pace}`)}</b> <small>{t(`find.${pace}.hint`)}</small>
            </span>
          </SafeButton>
        ))}
        <NicknameField />
        {failure && (
          <p class="warning" role="alert">
            {failure === 'bad-key' ? t('new.ratedFailed') : common(`error.${failure}`)}
          </p>
        )}
        <button type="button" class="show-more" onClick={onList}>
          {t('find.own')}
        </button>
      </form>
    </Dialog>
  );
}
