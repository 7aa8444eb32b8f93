import { slow as t } from '../../content/locales/slow/index.js';
import { navigate } from '../../platform/router.js';
import { roomPath } from '../../platform/urls.js';
import { openGames, useFreshGames } from '../../session/own-games.js';
import { needsPlayer } from '../../session/own-state.js';
import { Icon } from '../../ui/Icon.js';
import { SafeButton } from '../../ui/SafeButton.js';

/** Leads from a slow game to the most urgent other one that waits for the player, if any does. */
export function NextGame({ id }: { id: string }) {
  useFreshGames(id);
  const next = openGames.value.find(({ seat, view }) => seat.id !== id && view && needsPlayer(view));
  if (!next) return null;
  return (
    <SafeButton mayMove class="button primary next-game" onClick={() => navigate(roomPath(next.seat.id))}>
      {t('next')}
      <Icon name="next" />
    </SafeButton>
  );
}
