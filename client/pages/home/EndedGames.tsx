import { useEffect, useState } from 'preact/hooks';
import type { SeatGrant } from '../../../shared/protocol/index.js';
import { common } from '../../content/locales/common/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { tabVisible } from '../../platform/visibility.js';
import { endedSeats, isGone, ownGame, readGame } from '../../session/own-games.js';
import { ownState } from '../../session/own-state.js';
import { forgetSeat, seats } from '../../session/seats.js';
import { IconButton } from '../../ui/Icon.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { GameRow, ShowMore } from './GameRow.js';

const FIRST = 3;
const MORE = 12;

/** The player's finished games. One that is removed keeps its row until the page is left, so that it can be put back. */
export function EndedGames() {
  const [shown, setShown] = useState(FIRST);
  const [removed, setRemoved] = useState<readonly { seat: SeatGrant; index: number }[]>([]);

  const rows = endedSeats.value.filter(({ id }) => !removed.some(({ seat }) => seat.id === id));
  for (const { seat, index } of removed.toSorted((a, b) => a.index - b.index)) rows.splice(index, 0, seat);
  if (rows.length === 0) return null;

  const remove = (seat: SeatGrant, index: number) => {
    setRemoved([...removed, { seat, index }]);
    forgetSeat(seat.id);
  };

  const restore = (seat: SeatGrant, index: number) => {
    const others = seats.value.filter(({ id }) => id !== seat.id);
    const next = others.findIndex(({ id }) => rows.slice(index + 1).some((row) => row.id === id));
    seats.value = others.toSpliced(next < 0 ? others.length : next, 0, seat);
    setRemoved(removed.filter((one) => one.seat !== seat));
  };

  return (
    <section class="panel game-list ended-games">
      <h2>{t('own.ended')}</h2>
      <ul>
        {rows.slice(0, shown).map((seat, index) =>
          removed.some((one) => one.seat === seat) ? (
            <li key={seat.id}>
              <span class="game-text hint" role="status">
                {t('own.forgotten')}
              </span>
              <SafeButton class="button" onClick={() => restore(seat, index)}>
                {t('own.undo')}
              </SafeButton>
            </li>
          ) : (
            <EndedGame key={seat.id} seat={seat} onRemove={() => remove(seat, index)} />
          ),
        )}
      </ul>
      <ShowMore count={rows.length - shown} onClick={() => setShown(shown + MORE)} />
    </section>
  );
}

function EndedGame({ seat, onRemove }: { seat: SeatGrant; onRemove: () => void }) {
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
  const status = view ? t(`own.${ownState(view)}`) : problem;
  return (
    <GameRow id={seat.id} entry={view} side={seat.side} status={status} action={t('own.review')}>
      {remove}
    </GameRow>
  );
}
