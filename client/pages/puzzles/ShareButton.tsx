import { useRef, useState } from 'preact/hooks';
import { firstAttempts } from '../../../shared/progress/puzzles.js';
import { dailyPuzzle } from '../../../shared/puzzles/daily.js';
import { progress } from '../../content/locales/progress/index.js';
import { puzzles as t } from '../../content/locales/puzzles/index.js';
import { room } from '../../content/locales/room/index.js';
import { isLoopback } from '../../game/sharing/loopback.js';
import { CopyButton } from '../../game/sharing/Sharing.js';
import { publicUrl } from '../../platform/public-url.js';
import { catalogue } from '../../progress/catalogue.js';
import { facts, streakAt } from '../../progress/progress.js';
import { Dialog } from '../../ui/Dialog.js';
import { IconButton } from '../../ui/Icon.js';
import { SITE_NAME } from '../../ui/navigation.js';
import { puzzlePath } from './address.js';

/** How the first attempt went, with the link. It names no move, piece or theme. */
function resultText(id: string): string {
  const now = Date.now();
  const streak = streakAt(now);
  return [
    `${SITE_NAME} · ${id === dailyPuzzle(catalogue, now) ? progress('daily') : t('share.puzzle')}`,
    t(firstAttempts(facts.value).get(id)?.solved ? 'share.solved' : 'share.missed'),
    ...(streak > 1 ? [progress('streak', { count: streak })] : []),
    publicUrl(puzzlePath(id)),
  ].join('\n');
}

export function ShareButton({ id }: { id: string }) {
  const [text, setText] = useState<string | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <IconButton icon="share" label={t('share')} onClick={() => setText(resultText(id))} />
      {text && (
        <Dialog title={t('share')} onClose={() => setText(null)}>
          <textarea ref={field} readOnly rows={5} value={text} aria-label={t('share')} />
          {isLoopback(new URL(publicUrl('/')).hostname) && <p class="warning">{room('share.loopback')}</p>}
          <div class="row">
            <CopyButton field={field} class="button primary" />
            {'share' in navigator && (
              // Closing the system's sheet rejects too.
              <button
                type="button"
                class="button"
                onClick={() => void navigator.share({ text }).catch(() => undefined)}
              >
                {t('share.send')}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
