import { useState } from 'preact/hooks';
import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { goesByRounds, hasRoundsLeft, inPlay } from '../../game/tournament/rounds.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { RoundsDialog } from './dialogs.js';
import { Door } from './Door.js';
import { Handover } from './Handover.js';
import { WallLink } from './information.js';
import { Problem, useAction } from './useAction.js';
import type { NameOf } from './words.js';

/** The organiser's controls for the whole tournament. Those for one player or one game are in its row. */
export function Desk({ tournament, nameOf }: { tournament: TournamentView; nameOf: NameOf }) {
  const { id, system, phase, rounds, standings, stuck, auto, removed, startsAt, counting } = tournament;
  const { busy, problem, run } = useAction(id);
  const [open, setOpen] = useState<'start' | 'rounds' | 'count' | 'last' | 'end' | null>(null);
  const close = () => setOpen(null);
  const byRounds = goesByRounds(tournament);
  const round = byRounds ? rounds.length + 1 : 1;
  const startLabel = byRounds ? t('desk.start', { round }) : t('desk.startNow');
  const kind = tournament.together ? 'league' : system;
  const more = hasRoundsLeft(tournament);
  const playing = inPlay(tournament).length > 0;
  const tooFew = system !== 'arena' && standings.filter(({ status }) => status === 'active').length < 2;
  const paused = more ? standings.filter(({ status }) => status === 'paused') : [];
  const isLiveArena = system === 'arena' && phase === 'playing';
  const start = () => void run('rounds', { round });

  const hint = () => {
    if (phase === 'waiting' && startsAt !== null) return t('desk.scheduled');
    if (phase === 'playing' && !byRounds) return null;
    if (!more) return t('desk.last');
    if (playing) return t(auto ? 'desk.auto' : 'desk.manual');
    if (tooFew) return t('desk.tooFew');
    return stuck ? t('desk.stuck') : null;
  };

  const keptOut = (player: string, name: string) => (
    <p key={player} class="panel-title">
      <bdi>{name}</bdi>
      <SafeButton class="button" aria-disabled={busy} onClick={() => void run('readmit', { player })}>
        {t('readmit.do')}
      </SafeButton>
    </p>
  );

  return (
    <section class="panel stack desk">
      <h2>{t('desk')}</h2>
      {(byRounds ? more : phase === 'waiting') && (
        <SafeButton
          key={round}
          class="button primary large"
          aria-disabled={busy || playing || tooFew || stuck || tournament.paused}
          onClick={round === 1 ? () => setOpen('start') : start}
        >
          {startLabel}
        </SafeButton>
      )}
      <p class={stuck ? 'warning' : 'hint'} role="status">
        {hint()}
      </p>
      <Problem text={problem.value} />
      {phase === 'playing' && !tournament.days && !tournament.rated && !counting && (
        <SafeButton
          key={tournament.paused}
          class={tournament.paused ? 'button primary large' : 'button large'}
          aria-disabled={busy}
          onClick={() => void run('clocks', { paused: !tournament.paused })}
        >
          {t(tournament.paused ? 'clocks.resume' : 'clocks.pause')}
        </SafeButton>
      )}
      <Door tournament={tournament} />
      <WallLink id={id} />
      <div class="row">
        {byRounds && (
          <button type="button" class="button" onClick={() => setOpen('rounds')}>
            {t('desk.settings')}
          </button>
        )}
        {(playing || isLiveArena) && !counting && (
          <button type="button" class="button" onClick={() => setOpen('count')}>
            {t(isLiveArena ? 'count.end' : 'count.do')}
          </button>
        )}
        {!isLiveArena && (
          <button type="button" class={stuck ? 'button primary' : 'button'} onClick={() => setOpen('end')}>
            {t('end.do')}
          </button>
        )}
        {tournament.repeat && !tournament.next && (
          <button type="button" class="button" onClick={() => setOpen('last')}>
            {t('repeat.stop')}
          </button>
        )}
      </div>
      <Handover id={id} />
      {paused.length > 0 && <h3>{t('paused')}</h3>}
      {paused.map(({ player }) => keptOut(player, nameOf(player)))}
      {removed.length > 0 && <h3>{t('removed')}</h3>}
      {removed.map(({ player, name }) => keptOut(player, name ?? t('player.unnamed', { number: '?' })))}
      {open === 'start' && round === 1 && (
        <ConfirmDialog title={t('start.ask')} action={startLabel} onConfirm={start} onClose={close}>
          {t('players', { count: standings.length })}
          {byRounds && `, ${t('rounds', { count: tournament.totalRounds })}`}. {t(`start.${kind}`)}
        </ConfirmDialog>
      )}
      {open === 'rounds' && <RoundsDialog tournament={tournament} onClose={close} />}
      {open === 'count' && (
        <ConfirmDialog
          title={t('count.ask')}
          action={t('count.do')}
          onConfirm={() => void run('count', {})}
          onClose={close}
        >
          {t('method.count')} {isLiveArena && t('count.ends')} {tournament.rated && t('count.unrated')}
        </ConfirmDialog>
      )}
      {open === 'last' && (
        <ConfirmDialog
          title={t('repeat.stop')}
          action={t('repeat.stop')}
          onConfirm={() => void run('settings', { repeat: null })}
          onClose={close}
        >
          {t('repeat.stopMeans')}
        </ConfirmDialog>
      )}
      {open === 'end' && (
        <ConfirmDialog title={t('end.ask')} action={t('end.do')} onConfirm={() => void run('end', {})} onClose={close}>
          {t('end.means')} {tournament.repeat === 'weekly' && t('end.weekly')}
        </ConfirmDialog>
      )}
    </section>
  );
}
