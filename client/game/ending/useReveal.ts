import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { History } from '../history/history.js';

export interface RevealState {
  readonly open: boolean;
  /** True from a game's end before the viewer's eyes until its reveal is first put aside. */
  readonly fresh: boolean;
  readonly show: () => void;
  readonly putAside: () => void;
}

/** Whether the reveal lies over the board. It opens as the game ends, and stepping back puts it aside. */
export function useReveal(history: History, over: boolean): RevealState {
  const fresh = useRef(!over);
  const [aside, setAside] = useState(false);
  const atEnd = history.atEnd.value;

  const show = () => {
    history.goTo(Infinity);
    setAside(false);
  };
  const putAside = () => {
    fresh.current = false;
    setAside(true);
  };

  useLayoutEffect(() => {
    // After a takeback, a game can end a second time.
    if (!over) fresh.current = true;
    else if (fresh.current) show();
  }, [over]);
  useLayoutEffect(() => {
    if (over && !history.atEnd.peek()) putAside();
  }, [over, atEnd]);

  return { open: over && atEnd && !aside, fresh: over && fresh.current, show, putAside };
}
