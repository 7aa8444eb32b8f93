/** What the wall shows at each stage. */
import type { ComponentChildren } from 'preact';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isLoopback } from '../../game/sharing/loopback.js';
import { QrCode } from '../../game/sharing/Sharing.js';
import { Countdown, wholeSeconds } from '../../game/tournament/Countdown.js';
import type { FeedProps } from '../../game/tournament/Progress.js';
import { boardsOf, inPlay, takesNewcomers } from '../../game/tournament/rounds.js';
import { publicUrl } from '../../platform/public-url.js';
import { tournamentPath } from '../../platform/urls.js';
import { ClassCode } from './ClassCode.js';
import { Pairings } from './Pairings.js';
import { Podium } from './Podium.js';
import { Standings } from './Standings.js';
import { usePages } from './usePages.js';
import { WallBoards } from './WallBoards.js';
import type { NameOf } from './words.js';

const MOST_NAMES = 36;
const MOST_ROWS = 16;

export interface ScreenProps extends FeedProps {
  readonly nameOf: NameOf;
}

export function Welcome({ feed, tournament, nameOf }: ScreenProps) {
  const { standings } = tournament;
  // The newest first, so that whoever has just joined sees their name.
  const players = standings.toSorted((a, b) => b.number - a.number);
  return (
    <div class="wall-columns welcome">
      <JoinCode feed={feed} tournament={tournament} title={t('wall.scan')} />
      <section>
        <h2>{t('players', { count: players.length })}</h2>
        <ul class="wall-names">
          {players.slice(0, MOST_NAMES).map(({ player }) => (
            <li key={player}>
              <bdi>{nameOf(player)}</bdi>
            </li>
          ))}
        </ul>
        {players.length > MOST_NAMES && <p>{t('more', { count: players.length - MOST_NAMES })}</p>}
      </section>
    </div>
  );
}

function JoinCode({ feed, tournament, title }: FeedProps & { title: string }) {
  const url = publicUrl(tournamentPath(tournament.id));
  if (!takesNewcomers(tournament)) return null;
  if (tournament.locked) return <p class="join-code">{t('wall.locked')}</p>;
  return (
    <section class="join-code">
      <h2>{title}</h2>
      <QrCode text={url} />
      {tournament.code ? <ClassCode feed={feed} tournament={tournament} /> : <p class="address">{url}</p>}
      {isLoopback(new URL(url).hostname) && <p class="warning">{t('invite.loopback')}</p>}
    </section>
  );
}

/** The round that has just been paired or has just ended, beside the standings. */
export function Interval(props: ScreenProps) {
  const { tournament, nameOf } = props;
  const { shown, size, pager } = usePages(boardsOf(tournament), MOST_ROWS - 4);
  const title = t(inPlay(tournament).length > 0 ? 'wall.pairings' : 'wall.results');
  return (
    <div class="wall-columns">
      <div class="wall-column">
        <List title={title} rows={size} pager={pager}>
          <Pairings boards={shown} nameOf={nameOf} plain />
        </List>
        <JoinCode {...props} title={t('wall.late')} />
      </div>
      <WallStandings {...props} />
    </div>
  );
}

/** The boards, beside the time left, the standings and the way in. */
export function InPlay(props: ScreenProps) {
  return (
    <div class="wall-play">
      <WallBoards {...props} />
      <aside class="wall-column">
        <TimeLeft {...props} />
        <WallStandings {...props} brief />
        <JoinCode {...props} title={t('wall.join')} />
      </aside>
    </div>
  );
}

function TimeLeft({ feed, tournament: { countAt, timeLeft } }: FeedProps) {
  if (timeLeft !== null) return <p class="wall-time stopped">{wholeSeconds(timeLeft)}</p>;
  return countAt === null ? null : (
    <p class="wall-time">
      <Countdown until={feed.localTime(countAt)} own />
    </p>
  );
}

export function Finale(props: ScreenProps) {
  return (
    <div class="wall-columns wall-finale">
      <Podium tournament={props.tournament} nameOf={props.nameOf} />
      <WallStandings {...props} />
    </div>
  );
}

function WallStandings({ tournament, nameOf, brief = false }: ScreenProps & { brief?: boolean }) {
  // A pupil is often removed for their name.
  const rows = tournament.standings.filter(({ status }) => !tournament.classroom || status !== 'removed');
  const { shown, size, pager } = usePages(rows, MOST_ROWS);
  const groups = new Set(shown.flatMap(({ group }) => group ?? [])).size;
  return (
    <List title={t('standings')} rows={size + groups} pager={pager}>
      <Standings tournament={tournament} rows={shown} nameOf={nameOf} brief={brief} />
    </List>
  );
}

interface ListProps {
  readonly title: string;
  readonly rows: number;
  readonly pager: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A table whose text is as large as its rows allow. */
function List({ title, rows, pager, children }: ListProps) {
  return (
    <section class="wall-list">
      <div class="panel-title">
        <h2>{title}</h2>
        {pager}
      </div>
      <div class="wall-table" style={{ '--rows': rows }}>
        {children}
      </div>
    </section>
  );
}
