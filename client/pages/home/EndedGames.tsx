import { useEffect, useState } from 'preact/hooks';
import { common } from '../../content/locales/common/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { stored } from '../../platform/storage.js';
import { tabVisible } from '../../platform/visibility.js';
import { endedSeats, hasOlderGames, isGone, lineOf, ownGame, readGame, type OwnSeat } from '../../session/own-games.js';
import { ownState } from '../../session/own-state.js';
import { IconButton } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';
import { RatingChange } from '../../ui/Rating.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { GameRow, ShowMore } from '../../game/list/GameRow.js';

const FIRST = 3;
const MORE = 12;

/** Removed games stay the player's, and are still on their page. */
const removedIds = stored<readonly string[]>('removed', [], Array.isArray);

/** The player's finished games. One that is removed keeps its row until the page is left, so that it can be put back. */
export function EndedGames() {
  const [shown, setShown] = useState(FIRST);
  const [removedBefore] = useState(removedIds.value);

  const rows = endedSeats.value.filter(({ id }) => !removedBefore.includes(id));
  if (rows.length === 0) return null;

  const remove = ({ id }: OwnSeat) => (removedIds.value = [...removedIds.value, id]);
  const restore = ({ id }: OwnSeat) => (removedIds.value = removedIds.value.filter((other) => other !== id));

  return (
    <section class="panel game-list ended-games">
      <h2>{t('own.ended')}</h2>
      <ul>
        {rows.slice(0, shown).map((seat) =>
          removedIds.value.includes(seat.id) ? (
            <li key={seat.id}>
              <span class="game-text hint" role="status">
                {t('own.forgotten')}
              </span>
              <SafeButton class="button" onClick={() => restore(seat)}>
                {t('own.undo')}
              </SafeButton>
            </li>
          ) : (
            <EndedGame key={seat.id} seat={seat} onRemove={() => remove(seat)} />
          ),
        )}
      </ul>
      <ShowMore count={rows.length - shown} onClick={() => setShown(shown + MORE)} />
      {rows.length <= shown && hasOlderGames.value && (
        <Link to="/me" class="show-more">
          {t('own.all')}
        </Link>
      )}
    </section>
  );
}

function EndedGame({ seat, onRemove }: { seat: OwnSeat; onRemove: () => void }) {
  const { view, failure } = ownGame(seat);
  const visible = tabVisible.value;
  useEffect(() => {
    if (visible && !view?.result) void readGame(seat);
  }, [visible]);

  const remove = <IconButton icon="close" label={t('own.forget')} onClick={onRemove} />;
  const problem = failure && common(`error.${failure}`);
  if (isGone(failure)) {
    return (
      <li>
        <span class="game-text hint">{problem}</span>
        {remove}
      </li>
    );
  }
  const change = lineOf(seat.id)?.ratingChange ?? null;
  const status = view ? t(`own.${ownState(view)}`) : problem;
  return (
    <GameRow
      id={seat.id}
      entry={view}
      side={seat.side}
      status={status}
      detail={change !== null && <RatingChange change={change} />}
      action={t('own.view')}
    >
      {remove}
    </GameRow>
  );
}
