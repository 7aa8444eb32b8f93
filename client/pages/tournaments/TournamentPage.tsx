import './tournaments.css';
import { useState } from 'preact/hooks';
import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { useFollowed } from '../../game/tournament/follow.js';
import { Progress, type FeedProps } from '../../game/tournament/Progress.js';
import { boardsOf, takesNewcomers, type Board } from '../../game/tournament/rounds.js';
import type { PageProps } from '../../platform/router.js';
import { me } from '../../session/player.js';
import { IconButton } from '../../ui/Icon.js';
import { useTitle } from '../../ui/navigation.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { Connected } from './Connected.js';
import { CrossTable } from './CrossTable.js';
import { Desk } from './Desk.js';
import { PlayerDialog, ResultDialog } from './dialogs.js';
import { Downloads, Invitation, Method } from './information.js';
import { OwnPlace } from './OwnPlace.js';
import { Pairings } from './Pairings.js';
import { Podium } from './Podium.js';
import { Standings } from './Standings.js';
import { namesIn, termsText, type NameOf } from './words.js';

export default function TournamentPage({ params: [id = ''] }: PageProps) {
  return <Connected feed={useFollowed(id)}>{(props) => <Overview {...props} />}</Connected>;
}

interface PanelProps {
  readonly tournament: TournamentView;
  readonly nameOf: NameOf;
  readonly organising: boolean;
}

function Overview({ feed, tournament }: FeedProps) {
  const organising = tournament.organiser === me.value?.id;
  const nameOf = namesIn(tournament);
  const props = { tournament, nameOf, organising };
  const atDesk = organising && tournament.phase !== 'over';
  const begun = tournament.rounds.length > 0;
  // The button that led here may lie where one of these does.
  const guard = useDoubleTapGuard();
  useTitle(tournament.name);
  return (
    <div class="page tournament" data-phase={tournament.phase} {...guard}>
      <header>
        <h1>
          <bdi>{tournament.name}</bdi>
        </h1>
        <p class="hint">{termsText(tournament)}</p>
        <p>
          <Progress feed={feed} tournament={tournament} />
        </p>
      </header>
      <div class="stack">
        {tournament.phase === 'over' && <Podium tournament={tournament} nameOf={nameOf} />}
        <OwnPlace {...props} />
        {!begun && <Invitation tournament={tournament} />}
        {atDesk && <Desk tournament={tournament} nameOf={nameOf} />}
        {begun && <RoundPanel key={tournament.rounds.length} {...props} />}
      </div>
      <div class="stack">
        <StandingsPanel {...props} />
        {begun && takesNewcomers(tournament) && <Invitation tournament={tournament} />}
      </div>
      {begun && <CrossTable tournament={tournament} nameOf={nameOf} />}
      <Method tournament={tournament} />
      <Downloads tournament={tournament} withWall={!atDesk} />
    </div>
  );
}

function RoundPanel({ tournament, nameOf, organising }: PanelProps) {
  const latest = tournament.rounds.length;
  const [round, setRound] = useState(latest);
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

function StandingsPanel({ tournament, nameOf, organising }: PanelProps) {
  const { standings, rounds } = tournament;
  const [editing, setEditing] = useState<string | null>(null);
  const edited = standings.find(({ player }) => player === editing);
  return (
    <section class="panel stack">
      <h2>{rounds.length > 0 ? t('standings') : t('players', { count: standings.length })}</h2>
      {standings.length === 0 ? (
        <p class="hint">{t('players.none')}</p>
      ) : (
        <Standings
          tournament={tournament}
          rows={standings}
          nameOf={nameOf}
          own={me.value?.id}
          withMenus
          onEdit={organising ? setEditing : undefined}
        />
      )}
      {edited && <PlayerDialog tournament={tournament} row={edited} nameOf={nameOf} onClose={() => setEditing(null)} />}
    </section>
  );
}
