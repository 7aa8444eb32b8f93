import { useEffect, useState } from 'preact/hooks';
import { tournament as t } from '../../content/locales/tournament/index.js';

const PAGE_MS = 10_000;

/** Shows a long list on the wall a page at a time, in turn. The `pager` says which, and a click turns to the next. */
export function usePages<Item>(items: readonly Item[], mostOnAPage: number) {
  const count = Math.max(1, Math.ceil(items.length / mostOnAPage));
  const size = Math.ceil(items.length / count);
  const [turned, setTurned] = useState(0);
  const page = turned < count ? turned : 0;
  const turn = () => setTurned(page + 1);
  const several = count > 1;
  useEffect(() => {
    const timer = several ? setTimeout(turn, PAGE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [page, several]);
  return {
    shown: items.slice(page * size, (page + 1) * size),
    /** How many a full page has. */
    size,
    pager: several && (
      <button type="button" class="pager" onClick={turn}>
        {t('wall.page', { page: page + 1, count })}
      </button>
    ),
  };
}
