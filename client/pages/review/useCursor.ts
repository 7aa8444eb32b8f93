import { signal } from '@preact/signals';
import { useMemo, useRef, useState } from 'preact/hooks';
import { History } from '../../game/history/history.js';
import type { ReviewedGame } from './source.js';

/** The turn on show, and whether it is being tried again. Going to any other turn ends the try. */
export function useCursor({ start, steps }: ReviewedGame, firstPly: number | null) {
  const history = useMemo(() => {
    const made = new History(signal(start), signal(steps));
    made.goTo(firstPly ?? Infinity);
    return made;
  }, [steps]);
  const stage = useRef<HTMLDivElement>(null);
  const [retried, setRetried] = useState<number | null>(null);
  const retrying = retried === history.ply.value;
  if (retried !== null && !retrying) setRetried(null);

  const go = (ply: number, toRetry: boolean) => {
    history.goTo(ply);
    setRetried(toRetry ? ply : null);
    stage.current?.scrollIntoView({ block: 'nearest' });
  };

  return {
    history,
    retrying,
    /** For the element that is brought into sight. */
    stage,
    show: (ply: number) => go(ply, false),
    retry: (ply: number) => go(ply, true),
  };
}
export type Cursor = ReturnType<typeof useCursor>;
