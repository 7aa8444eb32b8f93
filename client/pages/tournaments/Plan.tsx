import { MAX_ENTRANTS } from '../../../shared/protocol/constants.js';
import { estimateDuration, largestGroup, suggestRounds } from '../../../shared/tournament/planning.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { NumberSelect, roundCounts } from './fields.js';
import { requestOf, SUGGESTED, type Form } from './form.js';
import { estimateText } from './words.js';

/** The number of rounds for the players expected, and how long they may take. */
export function Plan({ form }: { form: Form }) {
  const { system, clock = null, days, minutes, together, rounds: chosen } = requestOf(form);
  const players = Math.min(
    MAX_ENTRANTS[together ? 'league' : system],
    Math.max(2, Math.floor(Number(form.players.value))),
  );
  const suggested = suggestRounds(system, players);
  const rounds = chosen ?? suggested;
  const time = estimateText(
    estimateDuration({ rounds: together ? 1 : rounds, clock, days, minutes, pause: form.pause.value }),
  );
  return (
    <div class="stack plan">
      <div class="joined">
        <label class="field">
          <span>{t('new.players')}</span>
          <input
            type="number"
            value={form.players.value}
            onInput={({ currentTarget }) => (form.players.value = currentTarget.value)}
          />
        </label>
        {system === 'swiss' && (
          <NumberSelect
            label={t('rounds.label')}
            options={[SUGGESTED, ...roundCounts(1)]}
            state={form.rounds}
            text={(count) => (count === SUGGESTED ? t('rounds.suggested', { count: suggested }) : String(count))}
          />
        )}
      </div>
      <div role="status">
        <p>
          <b>
            {t('players', { count: players })},{' '}
            {together ? t('new.games', { count: largestGroup(players) - 1 }) : t('rounds', { count: rounds })}.
          </b>{' '}
          {t('new.estimate', { time })}
        </p>
        <p class="hint">
          {system === 'swiss' && !chosen && t('rounds.suggestedHint')}{' '}
          {rounds > Math.max(suggested, players - 3) && t('new.tooManyRounds', { count: players })}{' '}
          {!clock && !days && t('new.untimed')}
        </p>
      </div>
    </div>
  );
}
