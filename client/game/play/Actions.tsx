import { useState } from 'preact/hooks';
import { bothHaveMoved } from '../../../shared/rules/index.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { Icon, type IconName } from '../../ui/Icon.js';
import { notify, notifyFailure } from '../../ui/messages.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { room as t } from '../../content/locales/room/index.js';
import type { TableProps } from '../state/controller.js';

const ICONS = { draw: 'half', resign: 'flag', abort: 'close' } as const;
type Action = keyof typeof ICONS;

interface ActionButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function ActionButton({ icon, label, disabled, onClick }: ActionButtonProps) {
  return (
    <SafeButton mayMove class="icon-button" title={label} aria-label={label} aria-disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </SafeButton>
  );
}

/** Offering a draw, resigning and aborting. Each asks for confirmation, as the buttons are easy to tap by accident. */
export function Actions({ controller, state }: TableProps) {
  const [asked, setAsked] = useState<Action | null>(null);
  const actions: Action[] = bothHaveMoved(state.steps)
    ? ['draw', 'resign']
    : [state.view.tournament ? 'resign' : 'abort'];
  // Offering a draw while the opponent's offer stands would accept it.
  const allowed = (action: Action) => actions.includes(action) && (action !== 'draw' || !state.view.drawOffer);
  const asking = asked && allowed(asked) ? asked : null;
  if (asked && !asking) setAsked(null);

  if (!controller.side || state.view.result) return null;

  const ask = (action: Action) => {
    const { you, ply, drawOfferedAt } = state.view;
    if (!controller.connected) notifyFailure('network');
    else if (action === 'draw' && you !== 'spectator' && drawOfferedAt[you] === ply) notify(t('draw.tooSoon'));
    else setAsked(action);
  };

  const send = (action: Action) =>
    void (action === 'draw' ? controller.send('draw', { action: 'offer' }) : controller.send(action, {}));

  return (
    <div class="actions">
      {actions.map((action) => (
        <ActionButton
          key={action}
          icon={ICONS[action]}
          label={t(`${action}.do`)}
          disabled={!allowed(action)}
          onClick={() => ask(action)}
        />
      ))}
      {asking && (
        <ConfirmDialog
          title={t(`${asking}.ask`)}
          action={t(`${asking}.do`)}
          onConfirm={() => send(asking)}
          onClose={() => setAsked(null)}
        >
          {t(`${asking}.means`)}
        </ConfirmDialog>
      )}
    </div>
  );
}
