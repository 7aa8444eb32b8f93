import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../content/locales/common/index.js';
import { closeOnBack } from '../platform/back.js';
import { IconButton } from './Icon.js';
import { useDoubleTapGuard } from './presses.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Modal for as long as it is rendered, and closed by Back. The second half of the double tap that opened it does nothing. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const guard = useDoubleTapGuard();
  const close = () => dialog.current?.close();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing the dialog restores the previous focus; only removing it would not.
    return () => element?.close();
  }, []);
  useLayoutEffect(() => closeOnBack(close), []);

  return (
    <dialog
      ref={dialog}
      {...guard}
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="stack">
        <div class="panel-title">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={common('close')} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
