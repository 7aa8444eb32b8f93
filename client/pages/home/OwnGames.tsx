import { useState } from 'preact/hooks';
import type { LobbyEntry, MyGame } from '../../../shared/protocol/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { ShowMore } from '../../game/list/GameRow.js';
import { MyGameRow } from '../../game/list/MyGameRow.js';
import type { GameKind } from '../../local/setup.js';
import { listIsStale, openGames } from '../../session/my-games.js';
import { DeviceGameRow } from './DeviceGames.js';

/** Few enough to leave the ways to play on a phone's first screen. */
const FIRST = 3;
const MORE = 12;

/** The player's unfinished games, with those that wait for them first. */
export function OwnGames({ lobby, onDevice }: { lobby: readonly LobbyEntry[] | null; onDevice: readonly GameKind[] }) {
  const [shown, setShown] = useState(FIRST);
  const games = openGames.value;
  const count = games.length + onDevice.length;
  if (count === 0 && !listIsStale.value) return null;
  const leftLobby = ({ id, listed, phase }: MyGame) =>
    listed && phase === 'waiting' && lobby?.every((entry) => entry.id !== id);
  return (
    <section class="panel game-list own-games">
      <h2>{t('own.title')}</h2>
      <ul>
        {games.slice(0, shown).map((game) => (
          <MyGameRow key={game.id} game={game} note={leftLobby(game) ? t('own.leftLobby') : undefined} />
        ))}
        {onDevice.slice(0, Math.max(0, shown - games.length)).map((kind) => (
          <DeviceGameRow key={kind} kind={kind} />
        ))}
      </ul>
      {listIsStale.value && <p class="warning">{t('own.stale')}</p>}
      <ShowMore count={count - shown} onClick={() => setShown(shown + MORE)} />
    </section>
  );
}
