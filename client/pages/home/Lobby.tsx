import { useState } from 'preact/hooks';
import type { LobbyEntry } from '../../../shared/protocol/index.js';
import type { Side } from '../../../shared/rules/types.js';
import { game } from '../../content/locales/game/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { paceName } from '../../content/slow-words.js';
import { PlayerMenu } from '../../game/conduct/PlayerMenu.js';
import { sideIn } from '../../session/my-games.js';
import type { LobbyState } from '../../session/useLobby.js';
import { GameRow, ShowMore } from '../../game/list/GameRow.js';

const FIRST = 5;

interface LobbyProps extends LobbyState {
  readonly offline: boolean;
  /** How many other players have a page open, once that is known. */
  readonly others: number | undefined;
  readonly onFind: () => void;
}

export function Lobby({ games, lost, offline, others, onFind }: LobbyProps) {
  const [all, setAll] = useState(false);
  const shown = games?.slice(0, all ? undefined : FIRST) ?? [];
  const everyone = games?.flatMap(({ players }) => Object.values(players)) ?? [];
  return (
    <section class="panel game-list lobby">
      <div class="panel-title">
        <h2>{t('lobby.title')}</h2>
        <button type="button" class="button" aria-haspopup="dialog" disabled={offline} onClick={onFind}>
          {t('find')}
        </button>
      </div>
      {games?.length === 0 && !offline && <p class="hint">{t('lobby.empty')}</p>}
      {shown.length > 0 && (
        <ul>
          {shown.map((entry) => (
            <ListedGame key={entry.id} entry={entry} others={everyone} />
          ))}
        </ul>
      )}
      {others !== undefined && !offline && (
        <p class="hint">{others > 0 ? t('here', { count: others }) : t('here.none')}</p>
      )}
      {(lost || offline) && <p class="warning">{t('lobby.lost')}</p>}
      <ShowMore count={(games?.length ?? 0) - shown.length} onClick={() => setAll(true)} />
    </section>
  );
}

function ListedGame({ entry, others }: { entry: LobbyEntry; others: readonly LobbyEntry['players'][Side][] }) {
  const own = sideIn(entry);
  const waiting = entry.phase === 'waiting';
  // Nobody needs the host of a slow game to be there.
  const offer = entry.days ? 'lobby.challenge' : entry.online ? 'lobby.waiting' : 'lobby.away';
  const free = entry.players.white ? 'black' : 'white';
  const host = entry.players.white ?? entry.players.black;
  return (
    <GameRow
      id={entry.id}
      players={entry.players}
      terms={[paceName(entry), game(`setting.${entry.dice}`)]}
      side={own ?? (waiting ? free : null)}
      status={t(waiting ? offer : 'lobby.playing')}
      action={t(own ? 'own.resume' : waiting ? 'lobby.join' : 'lobby.watch')}
      urgent={waiting && offer !== 'lobby.away' && !own}
      others={others}
    >
      {/* A game that is under way has a menu for each player at its table. */}
      {waiting && !own && <PlayerMenu id={host?.id} name={host?.name ?? t('anonymous')} gameId={entry.id} />}
    </GameRow>
  );
}
