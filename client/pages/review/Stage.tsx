import './stage.css';
import { useState } from 'preact/hooks';
import type { Review } from '../../../shared/engine/index.js';
import { bySide, opponent, type Position, type Side } from '../../../shared/rules/index.js';
import { review as t } from '../../content/locales/review/index.js';
import { hiddenKings } from '../../game/history/history.js';
import { HistoryControls } from '../../game/history/HistoryControls.js';
import { endsAtOnce } from '../../local/setup.js';
import { Link } from '../../ui/navigation.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { analysisPath, practicePath } from './address.js';
import { chancesOf, type JudgedTurn, type SeenMoment } from './findings.js';
import { Graph } from './Graph.js';
import { RetryPanel, retryScene } from './RetryPanel.js';
import { ReviewBoard, type BoardScene } from './ReviewBoard.js';
import type { ReviewedGame } from './source.js';
import { Suspects } from './Suspects.js';
import { arrowsOf, TurnPanel } from './TurnPanel.js';
import type { Cursor } from './useCursor.js';
import { useRetry } from './useRetry.js';
import type { Suspicions } from './useSuspicions.js';
import { turnName } from './words.js';

interface StageProps {
  readonly game: ReviewedGame;
  readonly side: Side;
  readonly cursor: Cursor;
  readonly review: Review | null;
  readonly turns: readonly JudgedTurn[];
  readonly moments: readonly SeenMoment[];
  readonly mistakes: readonly JudgedTurn[];
  readonly suspicions: Suspicions;
  /** Called before a link to another page is followed. */
  readonly onLeave: () => void;
}

/** The graph, the board, and what there is to say and do about the turn on show. On a phone they fill one screen. */
export function Stage({ game, side, cursor, review, turns, moments, mistakes, suspicions, onLeave }: StageProps) {
  const { history } = cursor;
  const ply = history.ply.value;
  const [step, turn] = [game.steps[ply], turns[ply]];
  const [flipped, setFlipped] = useState(false);
  const mistake = mistakes.find((one) => one.ply === ply) ?? null;
  const retried = cursor.retrying ? mistake : null;
  const retry = useRetry(game, retried);
  // The buttons change with the turn, and the second tap of a double tap is not meant for the new ones.
  const guard = useDoubleTapGuard(`${ply} ${cursor.retrying} ${retry.settled}`);

  const scene: BoardScene = retried
    ? retryScene(game, retried, retry)
    : {
        position: history.position.value,
        faces: step?.throw ?? null,
        cards: game.cards,
        played: history.played.value,
        shapes: turn ? arrowsOf(turn) : [],
        suspected: hiddenKings(
          history.position.value,
          bySide((owner) => suspicions?.[owner].suspects[ply]?.card ?? null),
        ),
      };
  const nextMoment = moments.find((moment) => moment.turn.ply > ply) ?? moments[0];
  const nextMistake = retried && mistakes[mistakes.indexOf(retried) + 1];
  const stop = () => cursor.show(ply);
  const playOn = <PlayOn game={game} position={scene.position} side={side} />;

  const reviewActions = (
    <>
      {mistake && <Action label={t('retry')} primary onClick={() => cursor.retry(ply)} />}
      {playOn}
      <Link to={analysisPath(game, ply)} class="button">
        {t('analyse')}
      </Link>
    </>
  );
  const retryActions = (
    <>
      {retry.settled ? playOn : <Action label={t('retry.show')} onClick={retry.showAnswer} />}
      {nextMistake ? (
        <Action
          label={t(retry.settled ? 'retry.next' : 'retry.skip')}
          primary={retry.settled}
          onClick={() => cursor.retry(nextMistake.ply)}
        />
      ) : (
        <Action label={t('retry.stop')} primary={retry.settled} onClick={stop} />
      )}
    </>
  );

  return (
    <div class="review-stage">
      <div ref={cursor.stage} class="review-anchor" />
      <div class="review-graph">
        {review && (
          <Graph
            chances={chancesOf(review, side)}
            moments={moments}
            ply={ply}
            place={step ? turnName(step) : t('turn.end')}
            onSeek={(to) => history.goTo(to)}
          />
        )}
      </div>
      <ReviewBoard {...scene} dice={game.dice} orientation={flipped ? opponent(side) : side} />
      <div class="review-turn">
        <div class="turn-controls">
          <HistoryControls history={history} onFlip={() => setFlipped(!flipped)} />
          {nextMoment && (
            <button type="button" class="next-moment" onClick={() => cursor.show(nextMoment.turn.ply)}>
              {t('moments.next')}
            </button>
          )}
        </div>
        {retried ? (
          <RetryPanel game={game} mistake={retried} mistakes={mistakes} retry={retry} onStop={stop} />
        ) : (
          <TurnPanel game={game} ply={ply} turn={turn} review={review} side={side} />
        )}
        <div {...guard}>
          <div class="turn-actions" onClickCapture={onLeave}>
            {retried ? retryActions : reviewActions}
          </div>
        </div>
        <Suspects suspicions={retried ? null : suspicions} position={scene.position} ply={ply} />
      </div>
    </div>
  );
}

function Action({ label, primary, onClick }: { label: string; primary?: boolean; onClick: () => void }) {
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} onClick={onClick}>
      {label}
    </button>
  );
}

/** Nothing can be played on from a position in which the board has ended the game. */
function PlayOn({ game, position, side }: { game: ReviewedGame; position: Position; side: Side }) {
  if (endsAtOnce(position, game.cards)) return null;
  return (
    <Link to={practicePath(game, position, side)} class="button">
      {t('playOn')}
    </Link>
  );
}
