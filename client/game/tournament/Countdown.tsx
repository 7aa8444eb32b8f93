import './countdown.css';
import { useRedrawAfter } from '../../platform/redraw.js';
import { classes } from '../../ui/classes.js';
import { heldAt } from '../players/held-clocks.js';
import { formatTime } from '../players/time.js';

const HURRY_MS = 30_000;

export const wholeSeconds = (ms: number): string => formatTime(ms).replace(/\.\d$/, '');

/** Whole seconds until a moment by `performance.now`. With `own`, the last of them are red. */
export function Countdown({ until, own = false }: { until: number; own?: boolean }) {
  const left = until - (heldAt.value ?? performance.now());
  useRedrawAfter(left > 0 && heldAt.value === null ? (left % 1000) + 1 : null);
  return (
    <span class={classes('countdown', { hurry: own && left < HURRY_MS })} role="timer">
      {wholeSeconds(left)}
    </span>
  );
}
