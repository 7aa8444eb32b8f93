/** When and where clicks began, to tell a deliberate one from one that was meant for what was there before. */
import { useMemo } from 'preact/hooks';

/** Longer than the gap within a double tap, and than it takes to stop a finger that is already on its way. */
export const SETTLE_MS = 500;

/** How far apart the two taps of a double tap may land, in pixels. */
const DOUBLE_TAP_RADIUS = 32;

/** The press that has not led to a click yet. */
let pending: MouseEvent | null = null;
let latest: { click: MouseEvent; press: MouseEvent } | null = null;

// On the window, since a tap's click goes to whatever is under the finger when it lifts, even if that never saw the press.
addEventListener('pointerdown', (event) => (pending = event), true);
addEventListener('pointercancel', () => (pending = null), true);
addEventListener(
  'click',
  (click) => {
    latest = { click, press: pending ?? click };
    pending = null;
  },
  true,
);

/** Whether a click came from a finger or a mouse, rather than from a key or a script. */
export const byPointer = (click: MouseEvent): boolean => click.detail > 0;

/** When the press behind a click began, by `performance.now`. */
export const pressedAt = (click: MouseEvent): number => (latest?.click === click ? latest.press : click).timeStamp;

/** A `keydown` handler that keeps a held Enter or Space from pressing a button. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
}

/**
 * Props for an element that a tap brings up. They swallow the second half of a double tap, and a key that is still held.
 * A tap anywhere else counts at once. The guard starts again when `content` changes.
 */
export function useDoubleTapGuard(content?: unknown) {
  return useMemo(() => {
    const now = performance.now();
    // A drag brings the element up before its click. On a slow device, a tap made before the element was drawn is stray too.
    let first = pending ?? (latest && byPointer(latest.click) ? latest.press : null);
    const until = Math.max(now, (latest && !pending ? latest.click.timeStamp : now) + SETTLE_MS);
    const swallow = (event: MouseEvent) => {
      if (!first || !byPointer(event)) return;
      const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
      if (distance > DOUBLE_TAP_RADIUS || pressedAt(event) >= until) first = null;
      else {
        event.preventDefault();
        event.stopPropagation();
      }
    };
    return { onMouseDownCapture: swallow, onClickCapture: swallow, onKeyDownCapture: ignoreHeldKey };
  }, [content]);
}
