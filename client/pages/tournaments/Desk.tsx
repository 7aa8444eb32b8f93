import { useState } from 'preact/hooks';
import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { hasRoundsLeft, inPlay } from '../../game/tournament/rounds.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { RoundsDialog } from './dialogs.js';
import { WallLink } from './information.js';
import { Problem, useAction } from './useAction.js';
import type { NameOf } from './words.js';

/** The organiser's controls for the whole tournament. Those for one player or one game are in its row. */
export function Desk({ tournament, nameOf }: { tournament: TournamentView; nameOf: NameOf }) {
  const { id, system, rounds, standings, stuck, auto, removed } = tournament;
  const { busy, problem, run } = useAction(id);
  const [open, setOpen] = useState<'start' | 'rounds' | 'end' | null>(null);
  const close = () => setOpen(null);
  const round = rounds.length + 1;
  const more = hasRoundsLeft(tournament);
  const playing = inPlay(tournament).length > 0;
  const tooFew = standings.filter(({ status }) => status === 'active').length < 2;
  const paused = more ? standings.filter(({ status }) => status === 'paused') : [];
  const start = () => void run('rounds', { round });

  const hint = () => {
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
      {more && (
        <SafeButton
          key={round}
          class="button primary large"
          aria-disabled={busy || playing || tooFew || stuck}
          onClick={round === 1 ? () => setOpen('start') : start}
        >
          {t('desk.start', { round })}
        </SafeButton>
      )}
      <p class={stuck ? 'warning' : 'hint'} role="status">
        {hint()}
      </p>
      <Problem text={problem.value} />
      <WallLink id={id} />
      <div class="row">
        <button type="button" class="button" onClick={() => setOpen('rounds')}>
          {t('desk.settings')}
        </button>
        <button type="button" class={stuck ? 'button primary' : 'button'} onClick={() => setOpen('end')}>
          {t('end.do')}
        </button>
      </div>
      {paused.length > 0 && <h3>{t('paused')}</h3>}
      {paused.map(({ player }) => keptOut(player, nameOf(player)))}
      {removed.length > 0 && <h3>{t('removed')}</h3>}
      {removed.map(({ player, name }) => keptOut(player, name ?? t('player.unnamed', { number: '?' })))}
      {open === 'start' && round === 1 && (
        <ConfirmDialog title={t('start.ask')} action={t('desk.start', { round })} onConfirm={start} onClose={close}>
          {t('players', { count: standings.length })}, {t('rounds', { count: tournament.totalRounds })}.{' '}
          {t(`start.${system}`)}
        </ConfirmDialog>
      )}
      {open === 'rounds' && <RoundsDialog tournament={tournament} onClose={close} />}
      {open === 'end' && (
        <ConfirmDialog title={t('end.ask')} action={t('end.do')} onConfirm={() => void run('end', {})} onClose={close}>
          {t('end.means')}
        </ConfirmDialog>
      )}
    </section>
  );
}
