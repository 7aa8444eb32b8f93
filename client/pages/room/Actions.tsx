import { useState } from 'preact/hooks';
import { Dialog } from '../../components/Dialog.js';
import { IconButton } from '../../components/Icon.js';
import { common } from '../../content/locales/common/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { bothHaveMoved } from './known.js';
import type { RoomProps } from './room.js';

const ICONS = { draw: 'half', resign: 'flag', abort: 'close' } as const;
type Action = keyof typeof ICONS;

/** The ways out of a game. Each asks first, as they sit under the thumb. */
export function Actions({ room, known }: RoomProps) {
  const [asking, setAsking] = useState<Action | null>(null);
  const actions: Action[] = bothHaveMoved(known.steps) ? ['draw', 'resign'] : ['abort'];

  const confirm = (action: Action) => {
    setAsking(null);
    void (action === 'draw' ? room.ask('draw', { action: 'offer' }) : room.ask(action, {}));
  };

  return (
    <div class="actions">
      {actions.map((action) => (
        <IconButton
          key={action}
          icon={ICONS[action]}
          label={t(`${action}.do`)}
          disabled={action === 'draw' && known.view.drawOffer !== null}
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
