import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keys that work anywhere on the page, except where they are typed or already mean something. */
export function useKeys(actions: Readonly<Partial<Record<string, () => void>>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = latest.current[event.key];
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (
        event.target instanceof Element &&
        event.target.closest('input:not([type=checkbox], [type=file]), select, textarea, dialog')
      )
        return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
