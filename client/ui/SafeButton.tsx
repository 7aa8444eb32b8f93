import type { ButtonHTMLAttributes, RefObject } from 'preact';
import { useImperativeHandle, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { byPointer, ignoreHeldKey, pressedAt, SETTLE_MS } from './presses.js';

/** A smaller shift, in pixels, brings nothing new under a finger. */
const JUMP = 8;

interface SafeButtonProps extends ButtonHTMLAttributes {
  /** Stays armed when it moves. That is enough for a button that leads to a question, or to something easily changed. */
  readonly mayMove?: boolean;
}

/**
 * A button for what can't be undone. It ignores a press that began before it had stood still on the screen for a moment,
 * and a key that is merely held. Give it a `key` that changes with its meaning.
 */
export function SafeButton({ onClick, onKeyDown, ref, mayMove = false, ...props }: SafeButtonProps) {
  const button = useRef<HTMLButtonElement>(null);
  const { armed, accepts } = useArming(button, mayMove);
  const disabled = [props.disabled, props['aria-disabled']].some((value) => value === true || value === 'true');
  useImperativeHandle(ref ?? null, () => button.current as HTMLButtonElement, []);
  return (
    <button
      type="button"
      {...props}
      ref={button}
      aria-disabled={disabled || !armed}
      data-arming={(!armed && !disabled) || undefined}
      onKeyDown={(event) => {
        ignoreHeldKey(event);
        onKeyDown?.(event);
      }}
      onClick={(event) => (!disabled && accepts(event) ? onClick?.(event) : event.preventDefault())}
    />
  );
}

function useArming(button: RefObject<HTMLElement | null>, mayMove: boolean) {
  const [armed, setArmed] = useState(false);
  const armedAt = useRef(Infinity);

  useLayoutEffect(() => {
    let [timer, frame] = [0, 0];
    let last: Place | null = null;
    const restart = () => {
      armedAt.current = performance.now() + SETTLE_MS;
      setArmed(false);
      clearTimeout(timer);
      timer = setTimeout(() => setArmed(true), SETTLE_MS);
    };
    // No event says that an element has moved. The first frame also starts the count, since it is then first seen.
    const watch = () => {
      const now = button.current && placeOf(button.current);
      if (now && (!last || jumped(last, now))) restart();
      last = now;
      if (!mayMove) frame = requestAnimationFrame(watch);
    };
    frame = requestAnimationFrame(watch);
    return () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  }, []);

  return { armed, accepts: (click: MouseEvent) => !byPointer(click) || pressedAt(click) >= armedAt.current };
}

/** An element's centre on the screen, and where it would be if nothing were scrolled. */
type Place = Record<'x' | 'y' | 'pageX' | 'pageY', number>;

function placeOf(element: Element): Place {
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const place = { x, y, pageX: x, pageY: y };
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    place.pageX += parent.scrollLeft;
    place.pageY += parent.scrollTop;
  }
  return place;
}

/** Scrolling is the player's own doing. It changes only one of the two places, whether the element is fixed or not. */
const jumped = (from: Place, to: Place): boolean =>
  Math.hypot(to.x - from.x, to.y - from.y) > JUMP && Math.hypot(to.pageX - from.pageX, to.pageY - from.pageY) > JUMP;
