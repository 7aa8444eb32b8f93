import { useEffect, useState } from 'preact/hooks';
import type { LobbyEntry, LobbyEvents } from '../../../shared/protocol/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { Connection } from '../../session/connection.js';
import { seatIn } from '../../session/seats.js';
import { GameRow } from './GameRow.js';

/** The rooms that their creators have listed, kept up to date. */
export function Lobby() {
  const [games, setGames] = useState<readonly LobbyEntry[] | null>(null);
  const [lost, setLost] = useState(false);

  useEffect(() => {
    const connection = new Connection<LobbyEvents>('/lobby');
    connection.socket.on('lobby', (lobby) => setGames(lobby.games));
    const stop = connection.state.subscribe((state) => setLost(state === 'lost'));
    return () => {
      stop();
      connection.close();
    };
  }, []);

  return (
    <section class="panel stack lobby">
      <h2>{t('lobby.title')}</h2>
      {lost && <p class="warning">{t('lobby.lost')}</p>}
      {games?.length === 0 && <p class="hint">{t('lobby.empty')}</p>}
      {games && games.length > 0 && (
        <ul class="games">
          {games.map((entry) => {
            const seat = seatIn(entry.id);
            const waiting = entry.phase === 'waiting';
            const free = entry.players.white ? 'black' : 'white';
            return (
              <GameRow
                key={entry.id}
                entry={entry}
                side={seat?.side ?? (waiting ? free : null)}
                status={t(waiting ? (entry.online ? 'lobby.waiting' : 'lobby.away') : 'lobby.playing')}
                action={t(seat ? 'own.resume' : waiting ? 'lobby.join' : 'lobby.watch')}
                urgent={waiting && entry.online && !seat}
              />
            );
          })}
        </ul>
      )}
    </section>
  );
}
