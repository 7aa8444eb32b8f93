import type { ButtonHTMLAttributes } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Longer than the gap within a double tap, and than it takes to stop a finger that is already on its way. */
const ARMING_MS = 500;

/**
 * A button for what can't be undone. It ignores a finger or a mouse until it has been on the screen for a moment, and a
 * key that is merely held. Give it a `key` that changes with its meaning.
 */
export function SafeButton({ onClick, ...props }: ButtonHTMLAttributes<HTMLButtonElement>) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      type="button"
      {...props}
      aria-disabled={!armed || props['aria-disabled']}
      data-arming={!armed || undefined}
      onKeyDown={(event) => event.repeat && event.preventDefault()}
      onClick={(event) => (armed || event.detail === 0 ? onClick?.(event) : event.preventDefault())}
    />
  );
}
