/** The panel of a tournament's page that lists its games. */
import { useState } from 'preact/hooks';
import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { ShowMore } from '../../game/list/GameRow.js';
import { boardsOf, type Board } from '../../game/tournament/rounds.js';
import { me } from '../../session/player.js';
import { IconButton } from '../../ui/Icon.js';
import { ResultDialog } from './dialogs.js';
import { Pairings } from './Pairings.js';
import type { NameOf } from './words.js';

const GAMES_AT_ONCE = 15;

export interface PanelProps {
  readonly tournament: TournamentView;
  readonly nameOf: NameOf;
  readonly organising: boolean;
}

export function RoundPanel({ tournament, nameOf, organising }: PanelProps) {
  const latest = tournament.rounds.length;
  const [round, setRound] = useState(tournament.together ? 1 : latest);
  const [editing, setEditing] = useState<number | null>(null);
  const boards = boardsOf(tournament, round);
  const edited = boards.find(({ board }) => board === editing);
  const edit = ({ board }: Board) => setEditing(board);
  return (
    <section class="panel round">
      <div class="panel-title">
        <h2>{t('round', { round })}</h2>
        <div class="row">
          <IconButton
            icon="previous"
            label={t('round.previous')}
            disabled={round === 1}
            onClick={() => setRound(round - 1)}
          />
          <IconButton
            icon="next"
            label={t('round.next')}
            disabled={round === latest}
            onClick={() => setRound(round + 1)}
          />
        </div>
      </div>
      <Pairings boards={boards} nameOf={nameOf} own={me.value?.id} onEdit={organising ? edit : undefined} />
      {edited && (
        <ResultDialog tournament={tournament} board={edited} nameOf={nameOf} onClose={() => setEditing(null)} />
      )}
    </section>
  );
}

/** An arena's games: those in play, and then the latest. */
export function GamesPanel({ tournament, nameOf, organising }: PanelProps) {
  const [shown, setShown] = useState(GAMES_AT_ONCE);
  const [editing, setEditing] = useState<Board | null>(null);
  const boards = tournament.rounds
    .flatMap((_, index) => boardsOf(tournament, index + 1))
    .reverse()
    .sort((a, b) => Number(b.score === null) - Number(a.score === null));
  const edited = editing && boardsOf(tournament, editing.round)[editing.board - 1];
  return (
    <section class="panel stack round">
      <h2>{t('games')}</h2>
      <Pairings
        boards={boards.slice(0, shown)}
        nameOf={nameOf}
        numbered={false}
        own={me.value?.id}
        onEdit={organising ? setEditing : undefined}
      />
      <ShowMore
        count={Math.min(4 * GAMES_AT_ONCE, boards.length - shown)}
        onClick={() => setShown(shown + 4 * GAMES_AT_ONCE)}
      />
      {edited && (
        <ResultDialog tournament={tournament} board={edited} nameOf={nameOf} onClose={() => setEditing(null)} />
      )}
    </section>
  );
}
