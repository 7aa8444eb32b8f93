import { useMemo, useState } from 'preact/hooks';
import { SIDES, type Side } from '../../../shared/rules/index.js';
import { PIECES } from '../../../shared/art/pieces.js';
import { common } from '../../content/locales/common/index.js';
import { game as words } from '../../content/locales/game/index.js';
import { records } from '../../content/locales/records/index.js';
import { review as t } from '../../content/locales/review/index.js';
import { playerName } from '../../content/words.js';
import { roomPath } from '../../platform/urls.js';
import { Drawing } from '../../ui/Drawing.js';
import { Choice } from '../../ui/fields.js';
import { Icon, IconButton } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { usePlaceInAddress, wasLedHere, type Address } from './address.js';
import { Bluff } from './Bluff.js';
import { judgedTurns, mistakesOf, momentsOf } from './findings.js';
import { Moments } from './Moments.js';
import { lacksThrow, type ReviewedGame } from './source.js';
import { Stage } from './Stage.js';
import { useCursor } from './useCursor.js';
import { useReview, type ReviewState } from './useReview.js';
import { useReviewProgress } from './useReviewProgress.js';
import { useSuspicions } from './useSuspicions.js';
import { Verdict } from './Verdict.js';

/** A game's review: the verdict, then the graph with its board, then the decisive moments and the bluff. */
export function Review({ game, address }: { game: ReviewedGame; address: Address }) {
  const state = useReview(game);
  const { review } = state;
  const full = review?.full ? review : null;
  const [side, setSide] = useState(address.side ?? game.you ?? 'white');
  const cursor = useCursor(game, address.ply);
  const ply = cursor.history.ply.value;
  const savePlace = usePlaceInAddress(side, ply);

  const turns = useMemo(() => judgedTurns(game.steps, review), [review]);
  // These wait for the last word, so that no list changes under a finger.
  const moments = useMemo(() => (full ? momentsOf(full, turns, side) : []), [turns, side]);
  const mistakes = useMemo(() => (full ? mistakesOf(full, turns, side) : []), [turns, side]);
  const suspicions = useSuspicions(game, full !== null);
  const returning = useReviewProgress(game, full);
  const [worst] = mistakes;
  const lacksThrows = game.steps.some((_, at) => lacksThrow(game, at));

  return (
    <div class="review" data-state={full ? 'done' : state.failed ? 'failed' : 'working'}>
      <section class="review-verdict stack">
        <div class="review-title">
          <WayBack game={game} />
          <h1>{t('title')}</h1>
          <SideChoice game={game} side={side} onChange={setSide} />
        </div>
        <div class="verdict-text">{review && <Verdict game={game} review={review} side={side} />}</div>
        <div class="verdict-next">
          {!full && <Progress {...state} />}
          {full && !worst && <p>{t('retry.none')}</p>}
          {worst && (
            <SafeButton mayMove class="button primary" onClick={() => cursor.retry(worst.ply)}>
              {t('retry.all', { count: mistakes.length })}
            </SafeButton>
          )}
        </div>
        {game.mayBeCut && <p class="warning">{records('link.unclosed')}</p>}
        {lacksThrows && <p class="warning">{t('missing.throws')}</p>}
      </section>
      <Stage {...{ game, side, cursor, review, turns, moments, mistakes, suspicions }} onLeave={savePlace} />
      <div class="review-lists stack">
        {full && <Moments moments={moments} ply={ply} onShow={cursor.show} onRetry={cursor.retry} />}
        {full && (
          <Bluff
            game={game}
            stories={full.hiddenKings}
            suspicions={suspicions}
            side={side}
            ply={ply}
            onShow={cursor.show}
          />
        )}
        {full && (
          <section class="panel stack">
            <h2>{t('points.ask')}</h2>
            <p>{t('points.answer')}</p>
          </section>
        )}
        {returning > 0 && <p class="hint">{t('returning', { count: returning })}</p>}
        <Link to="/" class="button">
          {common('page.home')}
        </Link>
      </div>
    </div>
  );
}

function Progress({ review, progress, failed }: ReviewState) {
  if (failed) {
    return (
      <p class="row" role="alert">
        {t('problem.engine')}
        <button type="button" class="button" onClick={() => location.reload()}>
          {t('reload')}
        </button>
      </p>
    );
  }
  return (
    <label class="hint">
      {t(review ? 'progress.deep' : 'progress.quick')}
      <progress value={progress} />
    </label>
  );
}

function SideChoice({ game, side, onChange }: { game: ReviewedGame; side: Side; onChange: (side: Side) => void }) {
  const options = SIDES.map((value) => ({
    value,
    label: (
      <>
        <Drawing art={PIECES[value].king} />
        <bdi>{playerName(game.players[value]) ?? words(value)}</bdi>
      </>
    ),
  }));
  return <Choice legend={t('side')} options={options} value={side} onChange={onChange} />;
}

/** To the game's room, or else to the page that led here. */
function WayBack({ game: { id } }: { game: ReviewedGame }) {
  const [led] = useState(wasLedHere);
  if (!id) return led && <IconButton icon="previous" label={t('back')} onClick={() => history.back()} />;
  return (
    <Link to={roomPath(id)} class="icon-button">
      <Icon name="previous" />
      <span class="visually-hidden">{t('back')}</span>
    </Link>
  );
}
