import './tournaments.css';
import { useState } from 'preact/hooks';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { useFollowed } from '../../game/tournament/follow.js';
import { Progress, type FeedProps } from '../../game/tournament/Progress.js';
import { classroom } from '../../platform/classroom.js';
import type { PageProps } from '../../platform/router.js';
import { me } from '../../session/player.js';
import { useTitle } from '../../ui/navigation.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { GamesPanel, RoundPanel, type PanelProps } from './BoardPanels.js';
import { Appointment, Series } from './Calendar.js';
import { Connected } from './Connected.js';
import { CrossTable } from './CrossTable.js';
import { Desk } from './Desk.js';
import { PlayerDialog } from './dialogs.js';
import { Downloads, Invitation, Method } from './information.js';
import { OwnPlace } from './OwnPlace.js';
import { Podium } from './Podium.js';
import { Standings } from './Standings.js';
import { namesIn, termsText } from './words.js';

export default function TournamentPage({ params: [id = ''] }: PageProps) {
  return <Connected feed={useFollowed(id)}>{(props) => <Overview {...props} />}</Connected>;
}

function Overview({ feed, tournament }: FeedProps) {
  const organising = tournament.organiser === me.value?.id;
  const nameOf = namesIn(tournament);
  const props = { tournament, nameOf, organising };
  const atDesk = organising && tournament.phase !== 'over';
  const begun = tournament.rounds.length > 0;
  const isArena = tournament.system === 'arena';
  const waiting = tournament.phase === 'waiting';
  // A pupil has no use for the way in.
  const invitation = classroom.value !== tournament.id && <Invitation feed={feed} tournament={tournament} />;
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
        {tournament.description && <p dir="auto">{tournament.description}</p>}
      </header>
      <div class="stack">
        {tournament.phase === 'over' && <Podium tournament={tournament} nameOf={nameOf} />}
        <OwnPlace {...props} />
        <Appointment tournament={tournament} />
        {tournament.series && !waiting && <Series tournament={tournament} />}
        {waiting && invitation}
        {atDesk && <Desk tournament={tournament} nameOf={nameOf} />}
        {begun && (isArena ? <GamesPanel {...props} /> : <RoundPanel key={tournament.rounds.length} {...props} />)}
      </div>
      <div class="stack">
        <StandingsPanel {...props} />
        {!waiting && invitation}
        {tournament.series && waiting && <Series tournament={tournament} />}
      </div>
      {begun && !isArena && <CrossTable tournament={tournament} nameOf={nameOf} />}
      <Method tournament={tournament} />
      <Downloads tournament={tournament} withWall={!atDesk} />
    </div>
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
