import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { History } from './history.js';

/** Safari throws when the address changes too often, as it would under a held key. */
const DEBOUNCE_MS = 350;

export const turnFragment = (ply: number): string => `#turn=${ply}`;

/** Opens the turn that the address names, and keeps the address at the turn on show. */
export function useTurnInAddress(replay: History): void {
  useLayoutEffect(() => {
    const follow = () => {
      const ply = /^#turn=(\d+)$/.exec(location.hash)?.[1];
      if (ply) replay.goTo(Number(ply));
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [replay]);

  const fragment = replay.atEnd.value ? '' : turnFragment(replay.ply.value);
  useEffect(() => {
    const page = location.pathname + location.search;
    const timer = setTimeout(() => {
      const stillHere = page === location.pathname + location.search;
      if (stillHere && location.hash !== fragment) history.replaceState(null, '', page + fragment);
    }, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [fragment]);
}
