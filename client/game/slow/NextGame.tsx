import { slow as t } from '../../content/locales/slow/index.js';
import { navigate } from '../../platform/router.js';
import { roomPath } from '../../platform/urls.js';
import { waitingAfter } from '../../session/my-games.js';
import { classes } from '../../ui/classes.js';
import { Icon } from '../../ui/Icon.js';
import { SafeButton } from '../../ui/SafeButton.js';

/** Leads from a slow game to the next that waits for the player, if any does. `skip` if this one still waits too. */
export function NextGame({ id, skip = false }: { id: string; skip?: boolean }) {
  const next = waitingAfter(id);
  if (!next) return null;
  return (
    <SafeButton
      mayMove
      class={classes('button next-game', { primary: !skip })}
      onClick={() => navigate(roomPath(next.id))}
    >
      {t('next')}
      <Icon name="next" />
    </SafeButton>
  );
}
