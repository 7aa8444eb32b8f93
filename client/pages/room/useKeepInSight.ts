import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Phase } from '../../../shared/protocol/index.js';

/** On a phone, the card is chosen well down the page, and the result comes below the fold. */
export function useKeepInSight(phase: Phase): void {
  const shown = useRef(phase);
  useLayoutEffect(() => {
    if (phase === shown.current) return;
    shown.current = phase;
    if (phase === 'playing') scrollTo(0, 0);
    if (phase === 'over') document.querySelector('.result')?.scrollIntoView({ block: 'nearest' });
  }, [phase]);
}
