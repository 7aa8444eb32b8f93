import './wall.css';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { Progress, type FeedProps } from '../../game/tournament/Progress.js';
import { boardsOf, goesByRounds, inPlay, openBoardOf } from '../../game/tournament/rounds.js';
import type { PageProps } from '../../platform/router.js';
import { roomPath, tournamentPath } from '../../platform/urls.js';
import { tabVisible } from '../../platform/visibility.js';
import { wasWall } from '../../platform/wall-tab.js';
import { me } from '../../session/player.js';
import { TournamentFeed } from '../../session/tournament-feed.js';
import { Icon } from '../../ui/Icon.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { Connected } from './Connected.js';
import { Finale, InPlay, Interval, Welcome } from './WallScreens.js';
import { namesIn, termsText } from './words.js';

/** How long the boards stay after a round's last game, so that the room sees how it ended. */
const LAST_LOOK_MS = 5000;

export default function WallPage({ params: [id = ''] }: PageProps) {
  const [feed, setFeed] = useState<TournamentFeed | null>(null);
  useLayoutEffect(() => {
    wasWall.value = true;
    const opened = new TournamentFeed(id, { boards: true });
    setFeed(opened);
    return () => opened.connection.close();
  }, [id]);
  useScreenAwake();
  return <Connected feed={feed}>{(props) => <Wall {...props} />}</Connected>;
}

function Wall({ feed, tournament }: FeedProps) {
  const { id, name, phase } = tournament;
  const props = { feed, tournament, nameOf: namesIn(tournament) };
  const byRounds = goesByRounds(tournament);
  const roundIsLive = useBoardsShown({ feed, tournament });
  const live = byRounds ? roundIsLive : phase === 'playing';
  const bye = live && byRounds && boardsOf(tournament).find(({ black }) => !black);
  const Screen = live ? InPlay : { waiting: Welcome, playing: Interval, over: Finale }[phase];
  useTitle(name);
  return (
    <div class="wall">
      <header>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p>
          {phase === 'waiting' && tournament.startsAt === null ? (
            termsText(tournament)
          ) : (
            <Progress feed={feed} tournament={tournament} withTime={!live} />
          )}
          {bye && (
            <>
              {' · '}
              <bdi>{props.nameOf(bye.white)}</bdi>: {t('bye')}
            </>
          )}
        </p>
      </header>
      <Screen {...props} />
      <div class="row wall-controls">
        <OwnTable feed={feed} tournament={tournament} />
        <Link to={tournamentPath(id)} class="button">
          <Icon name="previous" />
          {t('table.backShort')}
        </Link>
        {document.fullscreenEnabled && (
          <button type="button" class="button" onClick={() => void document.documentElement.requestFullscreen()}>
            {t('wall.fullScreen')}
          </button>
        )}
      </div>
    </div>
  );
}

/** From a round's first game in play until a moment after its last. While all still choose cards, the pairings show. */
function useBoardsShown({ feed, tournament }: FeedProps): boolean {
  const round = tournament.rounds.length;
  const [shownRound, setShownRound] = useState(0);
  const games = inPlay(tournament);
  const open = games.length > 0;
  const begun = ({ gameId }: (typeof games)[number]) => gameId && feed.board(gameId).value?.view.phase === 'playing';
  const shown = round > 0 && (shownRound === round || games.some(begun));
  useEffect(() => {
    if (!shown) return undefined;
    setShownRound(round);
    const timer = open ? undefined : setTimeout(() => setShownRound(0), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [shown, open, round]);
  return shown;
}

/** A player who is looking at the wall is offered their table, but not taken there: it may be on a projector. */
function OwnTable({ feed, tournament }: FeedProps) {
  const board = openBoardOf(tournament, me.value?.id);
  const view = board?.gameId ? feed.board(board.gameId).value?.view : null;
  if (!view || view.proof.commitments[board?.white === me.value?.id ? 'white' : 'black']) return null;
  return (
    <Link to={roomPath(view.id)} class="button primary">
      {t('own.go')}
    </Link>
  );
}

/** Browsers allow it only over https, and give it up whenever the tab is hidden. */
function useScreenAwake(): void {
  const visible = tabVisible.value;
  useEffect(() => {
    if (!visible || !('wakeLock' in navigator)) return undefined;
    const lock = navigator.wakeLock.request().catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [visible]);
}
