import { useEffect, useState } from 'preact/hooks';

/** The longest that a timer can wait. */
const MAX_WAIT_MS = 2 ** 31 - 1;

/** Draws the component again so long after this drawing, unless it is null. */
export function useRedrawAfter(ms: number | null): void {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = ms === null ? undefined : setTimeout(() => redraw((count) => count + 1), Math.min(ms, MAX_WAIT_MS));
    return () => clearTimeout(timer);
  });
}
