import type { ComponentChildren } from 'preact';
import { game } from '../content/locales/game/index.js';
import { Dialog } from './Dialog.js';
import { SafeButton } from './SafeButton.js';

interface ConfirmDialogProps {
  /** The question. */
  readonly title: string;
  /** The label of the button that says yes. */
  readonly action: string;
  readonly onConfirm: () => void;
  /** Called on any answer, before `onConfirm`. It must stop rendering the dialog. */
  readonly onClose: () => void;
  /** What a yes leads to, as the text of one paragraph. */
  readonly children: ComponentChildren;
}

/** Asks before something that can't be undone. Stop rendering it when the question no longer applies. */
export function ConfirmDialog({ title, action, onConfirm, onClose, children }: ConfirmDialogProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="row">
        <SafeButton key={action} class="button primary" onClick={confirm}>
          {action}
        </SafeButton>
        <button type="button" class="button" onClick={onClose}>
          {/* In some languages the usual "Cancel" is also the word for aborting a game. */}
          {game('confirm.no')}
        </button>
      </div>
    </Dialog>
  );
}
