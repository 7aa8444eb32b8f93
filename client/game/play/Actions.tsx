import { useState } from 'preact/hooks';
import { bothHaveMoved } from '../../../shared/rules/index.js';
import { Dialog } from '../../ui/Dialog.js';
import { IconButton } from '../../ui/Icon.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import type { TableProps } from '../state/controller.js';

const ICONS = { draw: 'half', resign: 'flag', abort: 'close' } as const;
type Action = keyof typeof ICONS;

/** Offering a draw, resigning and aborting. Each asks for confirmation, as the buttons are easy to tap by accident. */
export function Actions({ controller, state }: TableProps) {
  const [asking, setAsking] = useState<Action | null>(null);
  const actions: Action[] = bothHaveMoved(state.steps) ? ['draw', 'resign'] : ['abort'];

  const confirm = (action: Action) => {
    setAsking(null);
    void (action === 'draw' ? controller.send('draw', { action: 'offer' }) : controller.send(action, {}));
  };

  return (
    <div class="actions">
      {actions.map((action) => (
        <IconButton
          key={action}
          icon={ICONS[action]}
          label={t(`${action}.do`)}
          disabled={action === 'draw' && state.view.drawOffer !== null}
          onClick={() => setAsking(action)}
        />
      ))}
      {asking && (
        <Dialog title={t(`${asking}.ask`)} onClose={() => setAsking(null)}>
          <p>{t(`${asking}.means`)}</p>
          <div class="row">
            <button type="button" class="button primary" onClick={() => confirm(asking)}>
              {t(`${asking}.do`)}
            </button>
            <button type="button" class="button" onClick={() => setAsking(null)}>
              {common('cancel')}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
