import type { TournamentView } from '../../../shared/protocol/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { takesNewcomers } from '../../game/tournament/rounds.js';
import { applicantsOf } from '../../session/tournaments.js';
import { useFetched } from '../../session/useFetched.js';
import { ConfirmedToggle } from '../../ui/ConfirmedToggle.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { Problem, useAction } from './useAction.js';

/** The organiser's say in who gets in. */
export function Door({ tournament }: { tournament: TournamentView }) {
  const { id, classroom, applicants } = tournament;
  const { busy, problem, run } = useAction(id);
  if (!takesNewcomers(tournament)) return null;
  const toggle = (name: 'locked' | 'approval') => (
    <ConfirmedToggle
      label={t(`door.${name}`)}
      checked={tournament[name]}
      onToggle={() => void run('settings', { [name]: !tournament[name] })}
    />
  );
  return (
    <>
      {toggle('locked')}
      {(classroom || tournament.listed || tournament.approval) && toggle('approval')}
      {applicants.length > 0 && <Applicants tournament={tournament} />}
      {classroom && (
        <SafeButton class="button" aria-disabled={busy} onClick={() => void run('code', {})}>
          {t('code.renew')}
        </SafeButton>
      )}
      <Problem text={problem.value} />
    </>
  );
}

function Applicants({ tournament: { id, version, applicants } }: { tournament: TournamentView }) {
  const { busy, problem, run } = useAction(id);
  const players = useFetched(() => applicantsOf(id), version).value?.players ?? [];
  const waiting = players.filter(({ player }) => applicants.includes(player));
  return (
    <>
      <h3>{t('door.waiting')}</h3>
      {waiting.map(({ player, name }, place) => (
        <p key={`${player} ${place} ${name ?? ''}`} class="panel-title applicant">
          <bdi>{name ?? t('player.unnamed', { number: '?' })}</bdi>
          <SafeButton class="button" aria-disabled={busy} onClick={() => void run('remove', { player })}>
            {t('door.refuse')}
          </SafeButton>
          <SafeButton class="button primary" aria-disabled={busy} onClick={() => void run('readmit', { player, name })}>
            {t('door.approve')}
          </SafeButton>
        </p>
      ))}
      <Problem text={problem.value} />
    </>
  );
}
