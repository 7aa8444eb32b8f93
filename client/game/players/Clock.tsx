import './clock.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { View } from '../../../shared/protocol/index.js';
import type { Side } from '../../../shared/rules/index.js';
import { playSound } from '../../platform/sounds.js';
import { classes } from '../../ui/classes.js';
import { heldAt } from './held-clocks.js';
import { formatTime, hurryMs, TENTHS_MS } from './time.js';

interface ClockProps {
  readonly clock: NonNullable<View['clock']>;
  readonly side: Side;
  /** When `clock` was current. */
  readonly receivedAt: number;
  readonly own: boolean;
}

/** It only counts down from the latest view. Only a view can say that time has run out. */
export function Clock({ clock, side, receivedAt, own }: ClockProps) {
  const [, redraw] = useState(0);
  const warned = useRef(false);
  const spent = clock.running === side ? Math.max(0, (heldAt.value ?? performance.now()) - receivedAt) : 0;
  const running = clock.running === side && heldAt.value === null;
  const left = clock.remaining[side] - spent;
  const hurry = left < hurryMs(clock.initial);

  useEffect(() => {
    if (own && running && hurry && !warned.current) playSound('hurry');
    warned.current = hurry && (running || warned.current);
    if (!running || left <= 0) return undefined;
    const timer = setTimeout(() => redraw((count) => count + 1), (left % (left < TENTHS_MS ? 100 : 1000)) + 1);
    return () => clearTimeout(timer);
  });

  return (
    <span class={classes('clock', { running, hurry })} role="timer">
      {formatTime(left)}
    </span>
  );
}
