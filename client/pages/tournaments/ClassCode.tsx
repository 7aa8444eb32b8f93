import { tournament as t } from '../../content/locales/tournament/index.js';
import type { FeedProps } from '../../game/tournament/Progress.js';
import { publicUrl } from '../../platform/public-url.js';
import { useRedrawAfter } from '../../platform/redraw.js';

/** Where to type a class's code, and the code, for as long as it works. */
export function ClassCode({ feed, tournament: { code } }: FeedProps) {
  const left = (code?.until ?? 0) - feed.now();
  useRedrawAfter(left > 0 ? left : null);
  if (!code) return null;
  if (left <= 0) return <p class="hint">{t('code.expired')}</p>;
  return (
    <p class="class-code">
      <span>{publicUrl('/join').replace(/^https?:\/\//, '')}</span> <b translate={false}>{code.text.toUpperCase()}</b>
    </p>
  );
}
