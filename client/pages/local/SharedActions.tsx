import { useState } from 'preact/hooks';
import { bothHaveMoved } from '../../../shared/rules/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { room } from '../../content/locales/room/index.js';
import type { GameProps } from '../../device/DevicePage.js';
import { ActionButton } from '../../game/play/Actions.js';
import type { Action } from '../../local/messages.js';
import { WhichSide } from '../../device/WhichSide.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';

/** Pausing, agreeing a draw and resigning. Both players are here, so one question settles each. */
export function SharedActions({ device, game: { view } }: Pick<GameProps, 'device' | 'game'>) {
  const [asking, setAsking] = useState<'draw' | 'resign' | 'abort' | null>(null);
  const begun = bothHaveMoved(view.log.turns);
  const close = () => setAsking(null);
  const act = (action: Action) => () => void device.act(action);

  return (
    <div class="actions">
      {view.clock && (
        <ActionButton
          icon="pause"
          label={t('pause.do')}
          disabled={!view.clock.running}
          onClick={act({ type: 'pause' })}
        />
      )}
      {begun && <ActionButton icon="half" label={t('draw.do')} onClick={() => setAsking('draw')} />}
      {begun && <ActionButton icon="flag" label={room('resign.do')} onClick={() => setAsking('resign')} />}
      {!begun && <ActionButton icon="close" label={room('abort.do')} onClick={() => setAsking('abort')} />}
      {asking === 'abort' && !begun && (
        <ConfirmDialog
          title={room('abort.ask')}
          action={room('abort.do')}
          onConfirm={act({ type: 'abort', side: 'white' })}
          onClose={close}
        >
          {room('abort.means')}
        </ConfirmDialog>
      )}
      {asking === 'draw' && (
        <ConfirmDialog
          title={t('draw.ask')}
          action={t('draw.do')}
          onConfirm={act({ type: 'agree-draw' })}
          onClose={close}
        >
          {t('end.means')}
        </ConfirmDialog>
      )}
      {asking === 'resign' && (
        <WhichSide
          title={t('resign.ask')}
          label={(side) => t(`resign.${side}`)}
          onChoose={(side) => void device.act({ type: 'resign', side })}
          onClose={close}
        >
          {t('end.means')}
        </WhichSide>
      )}
    </div>
  );
}
