import './guess.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Side } from '../../../shared/rules/index.js';
import { Figure } from '../../board/Figure.js';
import { room as t } from '../../content/locales/room/index.js';
import { cardName } from '../../content/words.js';
import { useModule } from '../../platform/lazy.js';
import { notifyFailure } from '../../ui/messages.js';
import type { TableProps } from '../state/controller.js';
import type { GuessDialogProps } from './GuessDialog.js';
import { markOf, showsMarks } from './marks.js';

/** In a player's bar: opens the dialog in which their hidden king is guessed. `children` is their card, face down. */
export function GuessButton({ side, children, ...table }: TableProps & { side: Side; children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const mark = showsMarks(table) ? markOf(table.state.view.id, side) : undefined;
  const label = t(`guess.${side}`) + (mark ? ` (${cardName(mark.card)})` : '');
  return (
    <>
      <button
        type="button"
        class="guess-button"
        title={label}
        aria-label={label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="guess-sign">{mark ? <Figure side={side} name={mark.card} /> : '?'}</span>
        {children}
      </button>
      {open && <LazyDialog {...table} side={side} onClose={() => setOpen(false)} />}
    </>
  );
}

function LazyDialog(props: GuessDialogProps) {
  const module = useModule(() => import('./GuessDialog.js'));
  useEffect(() => {
    if (module !== 'failed') return;
    notifyFailure('network');
    props.onClose();
  }, [module]);
  return module && module !== 'failed' ? <module.GuessDialog {...props} /> : null;
}
