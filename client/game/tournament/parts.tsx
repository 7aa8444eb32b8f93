/** What a tournament game adds to the table. */
import './fixture.css';
import { useEffect } from 'preact/hooks';
import type { TournamentView, View } from '../../../shared/protocol/index.js';
import { opponent } from '../../../shared/rules/index.js';
import { game } from '../../content/locales/game/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { untilText } from '../../content/slow-words.js';
import { capitalize, scoreText, winnerOf } from '../../content/words.js';
import { wasWall } from '../../platform/wall-tab.js';
import { tournamentPath } from '../../platform/urls.js';
import { announce } from '../../ui/messages.js';
import { Link } from '../../ui/navigation.js';
import type { GameState } from '../state/game-state.js';
import { CountComing, LastTurns, whyCounted } from './count.js';
import { Countdown } from './Countdown.js';
import { useFollowed } from './follow.js';
import { Progress } from './Progress.js';
import { boardsOf } from './rounds.js';

type Fixture = NonNullable<View['tournament']>;

export interface FixtureProps {
  readonly state: GameState;
  readonly fixture: Fixture;
}

const placeText = ({ arena, round, board }: Fixture): string =>
  arena ? t('system.arena') : t('table.place', { round, board });

export function whyDecided(state: GameState, { decidedBy }: Fixture): string | undefined {
  const { result, you } = state.view;
  if (!result || !decidedBy) return whyCounted(state);
  if (decidedBy === 'organiser') return t('table.organiser');
  const winner = winnerOf(result);
  if (!winner) return t('table.noShow.both');
  const loser = opponent(winner);
  return loser === you ? t('table.noShow.you') : capitalize(t('table.noShow', { side: game(`in.${loser}`) }));
}

export function CardDeadline({ state: { view, receivedAt }, fixture }: FixtureProps) {
  const own = view.you !== 'spectator' && !view.cards[view.you];
  return (
    <div class="table-section card-deadline">
      <p>
        <b>{placeText(fixture)}</b>
        {t(fixture.paused ? 'status.paused' : own ? 'table.card.you' : 'table.card.other')}{' '}
        {own && wasWall.value && <strong>{t('table.wall')}</strong>}
      </p>
      {fixture.forfeitIn !== null && <Countdown until={receivedAt + fixture.forfeitIn} own={own} />}
      {view.deadline !== null && <time>{untilText(view.deadline)}</time>}
    </div>
  );
}

/** A game goes on when its tournament is ended early, and its players are told at once that it no longer counts. */
export function FixtureNote({ state, fixture }: FixtureProps) {
  const feed = useFollowed(fixture.id);
  const tournament = feed?.tournament.value;
  const turnIn = fixture.count?.turnIn ?? null;
  if (turnIn !== null) return <LastTurns state={state} turnIn={turnIn} />;
  if (tournament && scoreIn(tournament, fixture) === '*') return <p class="note uncounted">{t('table.uncounted')}</p>;
  return (
    <>
      <MoveDeadline state={state} fixture={fixture} />
      {feed && tournament?.countAt && <CountComing until={feed.localTime(tournament.countAt)} />}
    </>
  );
}

/** It covers the board, so that a pause gives nobody time to think. */
export function PauseSign() {
  useEffect(() => announce(t('table.paused')), []);
  return <p class="pause-sign">{t('table.paused')}</p>;
}

function MoveDeadline({ state: { view, position, receivedAt }, fixture: { forfeitIn } }: FixtureProps) {
  if (forfeitIn === null) return null;
  const own = position.turn === view.you;
  return (
    <p class="note move-deadline">
      <span>{t(own ? 'table.move.you' : 'table.move.other')}</span>
      <Countdown until={receivedAt + forfeitIn} own={own} />
    </p>
  );
}

/** The game's place in the tournament. */
export function FixturePanel({ state, fixture }: FixtureProps) {
  const { view } = state;
  const why = whyDecided(state, fixture);
  useEffect(() => (why ? announce(why) : undefined), [why]);
  const feed = useFollowed(fixture.id);
  const tournament = feed?.tournament.value;
  const counted = tournament && howCounted(tournament, view, fixture);
  useEffect(() => (counted ? announce(counted) : undefined), [counted]);
  return (
    <section class="panel fixture">
      <h2>
        <Link to={tournamentPath(fixture.id)}>
          <bdi>{fixture.name}</bdi>
        </Link>
      </h2>
      <p>{placeText(fixture)}</p>
      {counted && <p class="warning">{counted}</p>}
      {tournament && (
        <p class="hint">
          <Progress feed={feed} tournament={tournament} />
        </p>
      )}
    </section>
  );
}

const scoreIn = (tournament: TournamentView, { round, board }: Fixture) =>
  boardsOf(tournament, round)[board - 1]?.score;

/** Says so if the tournament counts the game otherwise than the table shows it. */
function howCounted(tournament: TournamentView, { result }: View, fixture: Fixture): string | null {
  const score = scoreIn(tournament, fixture);
  if (score === '*') return fixture.count ? null : t('table.uncounted');
  return score && result && score !== result.score ? t('table.counts', { score: scoreText(score) }) : null;
}
