/** The organiser's dialogs. Each stays open until the server has accepted its change. */
import { useSignal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { cleanName } from '../../../shared/common/text.js';
import { RULINGS } from '../../../shared/protocol/constants.js';
import type { Ruling, Standing, TournamentView } from '../../../shared/protocol/index.js';
import { common } from '../../content/locales/common/index.js';
import { game } from '../../content/locales/game/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isolate, scoreText } from '../../content/words.js';
import { forfeitsRounds, inPlay, involves, openBoardOf, type Board } from '../../game/tournament/rounds.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { Dialog } from '../../ui/Dialog.js';
import { Choice, NicknameField } from '../../ui/fields.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { FlowFields, NumberSelect, roundCounts } from './fields.js';
import { Problem, useAction } from './useAction.js';
import type { NameOf } from './words.js';

interface Closing {
  readonly onClose: () => void;
}

const closeOnSuccess = (request: Promise<boolean>, onClose: () => void) => void request.then((ok) => ok && onClose());

/** Whether it is a rated game of the organiser's own, which no ruling may end. */
const isOwnRated = ({ rated, organiser }: TournamentView, board: Board | undefined): boolean =>
  rated && organiser !== null && board !== undefined && involves(board, organiser);

export function RoundsDialog({ tournament, onClose }: Closing & { tournament: TournamentView }) {
  const { busy, problem, run } = useAction(tournament.id);
  const auto = useSignal(tournament.auto);
  const pause = useSignal(tournament.pause);
  const rounds = useSignal(tournament.totalRounds);
  // Left alone, the number of rounds goes on following the number of players.
  const planned = useRef(tournament.totalRounds).current;
  const [asking, setAsking] = useState(false);
  const ends = rounds.value !== planned && rounds.value === tournament.rounds.length;
  const save = () => {
    const body = { auto: auto.value, pause: pause.value, ...(rounds.value !== planned && { rounds: rounds.value }) };
    closeOnSuccess(run('settings', body), onClose);
  };
  return (
    <>
      <Dialog title={t('desk.settings')} onClose={onClose}>
        {tournament.system === 'swiss' && (
          <NumberSelect label={t('rounds.label')} options={roundCounts(tournament.rounds.length || 1)} state={rounds} />
        )}
        <FlowFields auto={auto} pause={pause} />
        <Problem text={problem.value} />
        <SafeButton class="button primary" aria-disabled={busy} onClick={ends ? () => setAsking(true) : save}>
          {t('save')}
        </SafeButton>
      </Dialog>
      {asking && ends && (
        <ConfirmDialog
          title={t('last.ask', { round: rounds.value })}
          action={t('end.do')}
          onConfirm={save}
          onClose={() => setAsking(false)}
        >
          {t(inPlay(tournament).length > 0 ? 'last.playing' : 'last.now')}
        </ConfirmDialog>
      )}
    </>
  );
}

interface PlayerDialogProps extends Closing {
  readonly tournament: TournamentView;
  readonly row: Standing;
  readonly nameOf: NameOf;
}

export function PlayerDialog({ tournament, row, nameOf, onClose }: PlayerDialogProps) {
  const { busy, problem, run } = useAction(tournament.id);
  const { player } = row;
  const playsOn = isOwnRated(tournament, openBoardOf(tournament, player));
  const typed = useSignal(row.name ?? '');
  const rename = (event: Event) => {
    event.preventDefault();
    const name = cleanName(typed.value);
    if (name) closeOnSuccess(run('rename', { player, name }), onClose);
    else problem.value = t('join.nameMissing');
  };
  return (
    <Dialog title={isolate(nameOf(player))} onClose={onClose}>
      <form class="joined rename" onSubmit={rename}>
        <NicknameField
          label={t('column.name')}
          dir="auto"
          value={typed.value}
          onInput={(text) => (typed.value = text)}
        />
        <button class="button primary" aria-disabled={busy}>
          {t('rename.do')}
        </button>
      </form>
      {row.status !== 'removed' && tournament.phase !== 'over' && (
        <>
          <p class="hint">
            {t(playsOn ? 'remove.playsOn' : 'remove.means')} {forfeitsRounds(tournament) && t('remove.forfeits')}{' '}
            {tournament.classroom && t('remove.approval')}
          </p>
          <SafeButton
            class="button"
            aria-disabled={busy}
            onClick={() => closeOnSuccess(run('remove', { player }), onClose)}
          >
            {t('remove.do')}
          </SafeButton>
        </>
      )}
      <Problem text={problem.value} />
    </Dialog>
  );
}

interface ResultDialogProps extends Closing {
  readonly tournament: TournamentView;
  readonly board: Board;
  readonly nameOf: NameOf;
}

export function ResultDialog({ tournament, board: edited, nameOf, onClose }: ResultDialogProps) {
  const { round, board, white, black, score } = edited;
  const { busy, problem, run } = useAction(tournament.id);
  const chosen = useSignal<Ruling | '*'>(score ?? '*');
  const ruling = chosen.value;
  const title = tournament.system === 'arena' ? t('result') : t('table.place', { round, board });
  const wins = (player: string) => t('ruling.wins', { name: isolate(nameOf(player)) });
  const labels = {
    '1-0': wins(white),
    '0-1': black && wins(black),
    '1/2-1/2': game('result.draw'),
    '0-0': t('ruling.neither'),
  };
  const save = () => ruling !== '*' && closeOnSuccess(run('results', { round, board, score: ruling }), onClose);
  if (!score && isOwnRated(tournament, edited)) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p>{common('error.own-game')}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="rulings">
        <Choice<Ruling | '*'>
          legend={t('result')}
          options={RULINGS.map((value) => ({
            value,
            label: (
              <>
                <b>{scoreText(value)}</b> {labels[value]}
              </>
            ),
          }))}
          value={ruling}
          onChange={(value) => (chosen.value = value)}
        />
      </div>
      <p>{t(score ? 'ruling.over' : 'ruling.open')}</p>
      <Problem text={problem.value} />
      {/* The game may end by itself while the dialog is open. */}
      <SafeButton
        key={score}
        class="button primary"
        aria-disabled={busy || ruling === '*' || ruling === score}
        onClick={save}
      >
        {t(score ? 'ruling.correct' : 'ruling.end')}
      </SafeButton>
    </Dialog>
  );
}
