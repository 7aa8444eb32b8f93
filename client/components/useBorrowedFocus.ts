import { useLayoutEffect, useRef } from 'preact/hooks';

/** Focuses a button when it appears, and hands the focus back when it goes. */
export function useBorrowedFocus() {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const lender = document.activeElement;
    button.current?.focus({ preventScroll: true });
    return () => {
      if (lender instanceof HTMLElement) lender.focus({ preventScroll: true });
    };
  }, []);
  return button;
}
