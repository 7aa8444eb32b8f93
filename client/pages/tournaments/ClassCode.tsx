import { useEffect, useState } from 'preact/hooks';
import { tournament as t } from '../../content/locales/tournament/index.js';
import type { FeedProps } from '../../game/tournament/Progress.js';
import { publicUrl } from '../../platform/public-url.js';

/** The longest that a timer can wait. */
const MAX_WAIT_MS = 2 ** 31 - 1;

/** Where to type a class's code, and the code, for as long as it works. */
export function ClassCode({ feed, tournament: { code } }: FeedProps) {
  const [, redraw] = useState(0);
  const left = (code?.until ?? 0) - feed.now();
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => redraw((count) => count + 1), Math.min(left, MAX_WAIT_MS)) : undefined;
    return () => clearTimeout(timer);
  });
  if (!code) return null;
  if (left <= 0) return <p class="hint">{t('code.expired')}</p>;
  return (
    <p class="class-code">
      <span>{publicUrl('/join').replace(/^https?:\/\//, '')}</span> <b translate={false}>{code.text.toUpperCase()}</b>
    </p>
  );
}
