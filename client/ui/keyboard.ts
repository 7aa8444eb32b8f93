import { useLayoutEffect, useRef } from 'preact/hooks';

/** Focuses a button when it appears, and restores the previous focus when it is removed. */
export function useTemporaryFocus() {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const previous = document.activeElement;
    button.current?.focus({ preventScroll: true });
    return () => {
      if (previous instanceof HTMLElement) previous.focus({ preventScroll: true });
    };
  }, []);
  return button;
}

/** The key that was pressed, with a letter in lower case whatever the state of Caps Lock. */
export const keyOf = ({ key }: KeyboardEvent): string => (/^[A-Z]$/.test(key) ? key.toLowerCase() : key);

/**
 * Page-wide keyboard shortcuts. They are ignored in fields and dialogs, and when already handled. With `capture`, they come
 * before all others.
 */
export function useKeys(actions: Readonly<Partial<Record<string, () => void>>>, { capture = false } = {}): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = latest.current[keyOf(event)];
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (
        event.target instanceof Element &&
        event.target.closest('input:not([type=checkbox], [type=file]), select, textarea, dialog')
      )
        return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listen, capture);
    return () => removeEventListener('keydown', listen, capture);
  }, []);
}
