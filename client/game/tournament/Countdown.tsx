import './countdown.css';
import { useEffect, useState } from 'preact/hooks';
import { classes } from '../../ui/classes.js';
import { heldAt } from '../players/held-clocks.js';
import { formatTime } from '../players/time.js';

const HURRY_MS = 30_000;

/** Whole seconds until a moment by `performance.now`. With `own`, the last of them are red. */
export function Countdown({ until, own = false }: { until: number; own?: boolean }) {
  const [, redraw] = useState(0);
  const left = until - (heldAt.value ?? performance.now());
  useEffect(() => {
    const timer =
      left > 0 && heldAt.value === null ? setTimeout(() => redraw((count) => count + 1), (left % 1000) + 1) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <span class={classes('countdown', { hurry: own && left < HURRY_MS })} role="timer">
      {formatTime(left).replace(/\.\d$/, '')}
    </span>
  );
}
