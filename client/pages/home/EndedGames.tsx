import { useState } from 'preact/hooks';
import { home as t } from '../../content/locales/home/index.js';
import { ShowMore } from '../../game/list/GameRow.js';
import { MyGameRow } from '../../game/list/MyGameRow.js';
import { stored } from '../../platform/storage.js';
import { endedGames, myGames } from '../../session/my-games.js';
import { IconButton } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';
import { SafeButton } from '../../ui/SafeButton.js';

const FIRST = 3;
const MORE = 12;

/** Removed games stay the player's, and are still on their page. */
const removedIds = stored<readonly string[]>('removed', [], Array.isArray);

/** The player's finished games. One that is removed keeps its row until the page is left, so that it can be put back. */
export function EndedGames() {
  const [shown, setShown] = useState(FIRST);
  const [removedBefore] = useState(removedIds.value);

  const rows = endedGames.value.filter(({ id }) => !removedBefore.includes(id));
  if (rows.length === 0) return null;

  const remove = (id: string) => (removedIds.value = [...removedIds.value, id]);
  const restore = (id: string) => (removedIds.value = removedIds.value.filter((other) => other !== id));

  return (
    <section class="panel game-list ended-games">
      <h2>{t('own.ended')}</h2>
      <ul>
        {rows.slice(0, shown).map((game) =>
          removedIds.value.includes(game.id) ? (
            <li key={game.id}>
              <span class="game-text hint" role="status">
                {t('own.forgotten')}
              </span>
              <SafeButton class="button" onClick={() => restore(game.id)}>
                {t('own.undo')}
              </SafeButton>
            </li>
          ) : (
            <MyGameRow key={game.id} game={game}>
              <IconButton icon="close" label={t('own.forget')} onClick={() => remove(game.id)} />
            </MyGameRow>
          ),
        )}
      </ul>
      <ShowMore count={rows.length - shown} onClick={() => setShown(shown + MORE)} />
      {rows.length <= shown && myGames.value?.next && (
        <Link to="/me" class="show-more">
          {t('own.all')}
        </Link>
      )}
    </section>
  );
}
