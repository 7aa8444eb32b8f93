import { useEffect, useState } from 'preact/hooks';
import type { LobbyEntry, LobbyEvents } from '../../shared/protocol/index.js';
import { tabVisible } from '../platform/visibility.js';
import { isBlocked } from './blocks.js';
import { Connection } from './connection.js';

export interface LobbyState {
  /** Null until the first list has arrived. */
  readonly games: readonly LobbyEntry[] | null;
  readonly lost: boolean;
}

/** The rooms that their creators have listed, but for blocked players', kept up to date while the tab is looked at. */
export function useLobby(): LobbyState {
  const [games, setGames] = useState<LobbyState['games']>(null);
  const [lost, setLost] = useState(false);
  const visible = tabVisible.value;

  useEffect(() => {
    if (!visible) return undefined;
    const connection = new Connection<LobbyEvents>('/lobby');
    connection.socket.on('lobby', (lobby) => setGames(lobby.games));
    const stop = connection.state.subscribe((state) => setLost(state === 'lost'));
    return () => {
      stop();
      connection.close();
    };
  }, [visible]);

  const isWanted = ({ players }: LobbyEntry) => !Object.values(players).some((player) => isBlocked(player?.id));
  return { games: games?.filter(isWanted) ?? null, lost };
}
