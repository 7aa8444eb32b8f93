/** While the server is not heard, or has stopped the clocks, counting down would show times that may be false. */
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/** By `performance.now`: the moment that the page's clocks and countdowns go on showing. Null while they run. */
export const heldAt = signal<number | null>(null);

/** Stops them for as long as `held` is true. A new `view` moves them to its own times. */
export function useHeldClocks(held: boolean, view?: object): void {
  useLayoutEffect(() => {
    if (!held) return undefined;
    heldAt.value = performance.now();
    return () => void (heldAt.value = null);
  }, [held, view]);
}
