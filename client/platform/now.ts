import { useEffect, useState } from 'preact/hooks';
import { tabVisible } from './visibility.js';

const TICK_MS = 15_000;

/** The time of day. The component is drawn again as it passes, and as soon as a hidden tab is shown. */
export function useNow(): number {
  const [, redraw] = useState(0);
  const visible = tabVisible.value;
  useEffect(() => {
    const timer = visible ? setInterval(() => redraw((count) => count + 1), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [visible]);
  return Date.now();
}
