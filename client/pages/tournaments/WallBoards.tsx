import './wall-boards.css';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Side } from '../../../shared/rules/index.js';
import { gamesOnShow } from '../../../shared/tournament/updates.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { timeLeft } from '../../content/slow-words.js';
import { Clock } from '../../game/players/Clock.js';
import { useHeldClocks } from '../../game/players/held-clocks.js';
import { BoardSnapshot, OpenThrow } from '../../game/snapshot/Snapshot.js';
import { Countdown } from '../../game/tournament/Countdown.js';
import type { FeedProps } from '../../game/tournament/Progress.js';
import { boardsOf, goesByRounds, inPlay, type Board } from '../../game/tournament/rounds.js';
import { useNow } from '../../platform/now.js';
import type { LiveBoard, TournamentFeed } from '../../session/tournament-feed.js';
import { classes } from '../../ui/classes.js';
import { Score } from './Pairings.js';
import { usePages } from './usePages.js';
import type { NameOf } from './words.js';

/** More boards than this can't be followed from across a room. */
const MOST_BOARDS = 20;

/** A tile's width over its height. It holds a board, and the players beside it. */
const TILE_SHAPE = 1.56;

/** Finished games keep their places while all fit on one page. Otherwise they make room for those still in play. */
export function WallBoards({ feed, tournament, nameOf }: FeedProps & { nameOf: NameOf }) {
  const byRounds = goesByRounds(tournament);
  const followed = gamesOnShow(tournament);
  const open = inPlay(tournament).filter(({ gameId }) => followed.includes(gameId ?? ''));
  const all = byRounds ? boardsOf(tournament).filter(({ gameId }) => gameId) : open;
  const { shown, size, pager } = usePages(all.length > MOST_BOARDS && open.length > 0 ? open : all, MOST_BOARDS);
  const { area, width } = useTileWidth(size);
  useHeldClocks(feed.connection.state.value !== 'open');
  return (
    <div class="wall-column">
      <div ref={area} class="wall-boards" style={{ '--tile': `${width}px`, '--shape': TILE_SHAPE }}>
        {shown.map((board) => (
          <Tile key={board.gameId} feed={feed} board={board} nameOf={nameOf} numbered={byRounds} />
        ))}
      </div>
      {pager}
    </div>
  );
}

/** The widest that `count` tiles can be in the area, over all numbers of columns. */
function useTileWidth(count: number) {
  const area = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, []);
  const widthWith = (columns: number) => Math.min(width / columns, (height / Math.ceil(count / columns)) * TILE_SHAPE);
  return { area, width: Math.floor(Math.max(0, ...Array.from({ length: count }, (_, index) => widthWith(index + 1)))) };
}

function Tile({
  feed,
  board,
  nameOf,
  numbered,
}: {
  feed: TournamentFeed;
  board: Board;
  nameOf: NameOf;
  numbered: boolean;
}) {
  const live = board.gameId ? feed.board(board.gameId).value : null;
  const label = numbered ? t('board', { board: board.board }) : `${nameOf(board.white)} – ${nameOf(board.black ?? '')}`;
  // Every result of the round redraws the tile, but not its squares and pieces.
  const picture = useMemo(() => live && <BoardSnapshot view={live.view} label={label} />, [live, label]);
  const player = (side: Side) => {
    const name = nameOf(board[side] ?? '');
    const won = board.score === (side === 'white' ? '1-0' : '0-1');
    return (
      <div class={classes(`tile-player ${side}`, { won })}>
        <bdi style={{ '--letters': name.length }}>{name}</bdi>
        {live && <Time {...live} side={side} />}
        {live && <OpenThrow view={live.view} side={side} />}
      </div>
    );
  };
  return (
    <div class="tile-place">
      <section class={classes('tile', { over: board.score })} aria-label={label}>
        <div class="tile-board">
          {picture}
          {board.score ? (
            <p class="tile-sign">
              <Score board={board} />
            </p>
          ) : (
            live && <Awaited {...live} />
          )}
        </div>
        {player('black')}
        {numbered ? <h2>{label}</h2> : <span />}
        {player('white')}
      </section>
    </div>
  );
}

/** While the cards are being chosen, how long the players have left for it. */
function Awaited({ view, receivedAt }: LiveBoard) {
  if (view.phase !== 'choosing') return null;
  const forfeitIn = view.tournament?.forfeitIn ?? null;
  return (
    <p class="tile-sign">
      <small>{t('wall.choosing')}</small> {forfeitIn !== null && <Countdown until={receivedAt + forfeitIn} />}
    </p>
  );
}

function Time({ view: { clock, deadline, fen, phase }, receivedAt, side }: LiveBoard & { side: Side }) {
  const now = useNow();
  if (clock) return <Clock clock={clock} side={side} receivedAt={receivedAt} own={false} />;
  const toMove = phase === 'playing' && fen.includes(' w ') === (side === 'white');
  if (!toMove) return null;
  return <small class="to-move">{deadline === null ? t('wall.toMove') : timeLeft(deadline - now)}</small>;
}
