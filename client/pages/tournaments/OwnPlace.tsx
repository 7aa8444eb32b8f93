import { useState } from 'preact/hooks';
import { cleanName } from '../../../shared/common/text.js';
import type { Standing, TournamentView } from '../../../shared/protocol/index.js';
import { common } from '../../content/locales/common/index.js';
import { room } from '../../content/locales/room/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isolate } from '../../content/words.js';
import { byeText } from '../../game/tournament/follow.js';
import {
  forfeitsRounds,
  hasBye,
  hasRoundsLeft,
  inPlay,
  involves,
  isPaused,
  standingOf,
  takesNewcomers,
} from '../../game/tournament/rounds.js';
import { settings } from '../../platform/settings.js';
import { roomPath } from '../../platform/urls.js';
import { wasWall } from '../../platform/wall-tab.js';
import { NotifyPrompt } from '../../session/NotifyPrompt.js';
import { me } from '../../session/player.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { NicknameField } from '../../ui/fields.js';
import { Link } from '../../ui/navigation.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { Pairings } from './Pairings.js';
import { Problem, useAction } from './useAction.js';
import type { NameOf } from './words.js';

interface OwnPlaceProps {
  readonly tournament: TournamentView;
  readonly nameOf: NameOf;
  readonly organising: boolean;
}

const placeText = ({ standings }: TournamentView, { rank, group }: Standing): string =>
  t('own.place', { rank, count: standings.filter((row) => row.group === group).length });

/** What the viewer can do as a player: join, wait, go to their table or leave. */
export function OwnPlace(props: OwnPlaceProps) {
  const { tournament, organising } = props;
  const own = standingOf(tournament, me.value?.id);
  // Joining puts other controls under the finger.
  const guard = useDoubleTapGuard(own?.status);
  if (me.value === undefined) return null;
  if (tournament.phase === 'over') {
    if (!own || tournament.rounds.length === 0) return null;
    return <p class="panel own-place">{placeText(tournament, own)}</p>;
  }
  if (tournament.removed.some(({ player }) => player === me.value?.id)) {
    return <p class="panel">{common('error.removed')}</p>;
  }
  if (tournament.applicants.includes(me.value?.id ?? '')) return <Pending id={tournament.id} />;
  if (!own && tournament.locked && !organising) return <p class="panel">{common('error.locked')}</p>;
  if (!own && !takesNewcomers(tournament)) return organising ? null : <p class="panel">{t('join.closed')}</p>;
  if (!own && organising) {
    return (
      <details class="panel play-too">
        <summary>{t('join.too')}</summary>
        <JoinForm tournament={tournament} />
      </details>
    );
  }
  return (
    <section class="panel stack own-place" {...guard}>
      {own ? <Entered {...props} own={own} /> : <JoinForm tournament={tournament} />}
    </section>
  );
}

function Pending({ id }: { id: string }) {
  const { busy, problem, run } = useAction(id);
  return (
    <section class="panel stack own-place">
      <p role="status">{t('join.pending')}</p>
      <SafeButton class="button" aria-disabled={busy} onClick={() => void run('leave', {})}>
        {t('leave.do')}
      </SafeButton>
      <Problem text={problem.value} />
    </section>
  );
}

function JoinForm({ tournament: { id, phase, system, approval } }: { tournament: TournamentView }) {
  const { busy, problem, run } = useAction(id);
  const submit = (event: Event) => {
    event.preventDefault();
    const name = cleanName(settings.nickname.value);
    if (name) void run('join', { name });
    else problem.value = t('join.nameMissing');
  };
  return (
    <form class="stack" onSubmit={submit}>
      {phase === 'playing' && <p>{t(system === 'arena' ? 'arena.late' : 'join.late')}</p>}
      {approval && <p class="hint">{t('join.approval')}</p>}
      <NicknameField label={t('join.name')} dir="auto" />
      <SafeButton type="submit" mayMove class="button primary large" aria-disabled={busy}>
        {t('join.do')}
      </SafeButton>
      <Problem text={problem.value} />
    </form>
  );
}

function Entered({ tournament, nameOf, own }: OwnPlaceProps & { own: Standing }) {
  const { busy, problem, run } = useAction(tournament.id);
  const [asking, setAsking] = useState(false);
  const { player, status } = own;
  const boards = inPlay(tournament).filter((board) => involves(board, player));
  const [board] = boards;
  const isArena = tournament.system === 'arena';
  const takesBreaks = isArena && tournament.phase === 'playing' && !tournament.classroom;
  const paused = isPaused(tournament, player);
  const left = status === 'left';
  const join = () => void run('join', {});
  const more = hasRoundsLeft(tournament);
  const waits = status === 'active' && more && !board;
  return (
    <>
      <div class="panel-title">
        <p role="status">
          <b>{left ? t('own.left') : paused ? t('own.paused') : t('own.in', { name: isolate(nameOf(player)) })}</b>
        </p>
        {more && (
          <SafeButton
            key={status}
            mayMove
            class="button"
            aria-disabled={busy}
            onClick={() => (left ? join() : takesBreaks && !board ? void run('leave', {}) : setAsking(true))}
          >
            {t(left ? 'join.again' : takesBreaks ? 'arena.break' : 'leave.do')}
          </SafeButton>
        )}
      </div>
      {status !== 'active' && forfeitsRounds(tournament) && <p>{t('own.forfeits')}</p>}
      {paused && (
        <SafeButton mayMove class="button primary large" aria-disabled={busy} onClick={join}>
          {t('join.back')}
        </SafeButton>
      )}
      <Problem text={problem.value} />
      {tournament.together && board && <Pairings boards={boards} nameOf={nameOf} own={player} numbered={false} />}
      {!tournament.together && board?.gameId && board.black && (
        <>
          <p>
            {t(isArena ? 'arena.against' : board.white === player ? 'own.white' : 'own.black', {
              board: board.board,
              name: isolate(nameOf(board.white === player ? board.black : board.white)),
            })}
          </p>
          <Link to={roomPath(board.gameId)} class="button primary large">
            {t('own.go')}
          </Link>
        </>
      )}
      {tournament.rounds.length > 0 && !board && <p>{placeText(tournament, own)}</p>}
      {hasBye(tournament, player) && <p>{byeText(tournament.system)}</p>}
      {!more && !board && <p>{t('own.done')}</p>}
      {waits && (
        <p class="hint">
          {tournament.days ? t('own.waitLeague') : !wasWall.value && t(isArena ? 'arena.wait' : 'own.wait')}{' '}
          {room('learn.ask')} <Link to="/learn">{room('learn.link')}</Link>
        </p>
      )}
      {/* A club night on plain http needs no word about notifications that it can't have. */}
      {waits && !tournament.classroom && (tournament.days ?? isSecureContext) && <NotifyPrompt />}
      {asking && (
        <ConfirmDialog
          title={t('leave.ask')}
          action={t('leave.do')}
          onConfirm={() => void run('leave', {})}
          onClose={() => setAsking(false)}
        >
          {t(forfeitsRounds(tournament) ? 'own.forfeits' : 'leave.means')}{' '}
          {tournament.rounds.length > 0 && t('leave.results')} {board && t('leave.game')}
        </ConfirmDialog>
      )}
    </>
  );
}
