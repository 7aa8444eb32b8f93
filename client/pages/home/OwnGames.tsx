import { useState } from 'preact/hooks';
import { home as t } from '../../content/locales/home/index.js';
import { GameRow, ShowMore } from '../../game/list/GameRow.js';
import { TimeLeft } from '../../game/list/TimeLeft.js';
import { listIsStale, openGames, useFreshGames } from '../../session/own-games.js';
import { needsPlayer, ownState } from '../../session/own-state.js';
import { DeviceGameRow, useDeviceGames } from './DeviceGames.js';

/** Few enough to leave the ways to play on a phone's first screen. */
const FIRST = 3;
const MORE = 12;

/** The player's unfinished games, with those that wait for them first. */
export function OwnGames() {
  const [shown, setShown] = useState(FIRST);
  useFreshGames();
  const games = openGames.value;
  const onDevice = useDeviceGames();
  const count = games.length + onDevice.length;
  if (count === 0 && !listIsStale.value) return null;
  return (
    <section class="panel game-list own-games">
      <h2>{t('own.title')}</h2>
      <ul>
        {games.slice(0, shown).map(({ seat, view }) => (
          <GameRow
            key={seat.id}
            id={seat.id}
            entry={view}
            side={seat.side}
            status={view && t(`own.${ownState(view)}`)}
            detail={view?.deadline && <TimeLeft deadline={view.deadline} />}
            action={t('own.resume')}
            urgent={view && needsPlayer(view)}
          />
        ))}
        {onDevice.slice(0, Math.max(0, shown - games.length)).map((kind) => (
          <DeviceGameRow key={kind} kind={kind} />
        ))}
      </ul>
      {(listIsStale.value || games.some(({ failure }) => failure)) && <p class="warning">{t('own.stale')}</p>}
      <ShowMore count={count - shown} onClick={() => setShown(shown + MORE)} />
    </section>
  );
}
