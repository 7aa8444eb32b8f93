import { useSignal } from '@preact/signals';
import { useMemo, useRef } from 'preact/hooks';
import { MAX_DAYS, MAX_ENTRANTS, TOURNAMENT_LIMITS as LIMITS } from '../../../shared/protocol/constants.js';
import { cleanName } from '../../../shared/common/text.js';
import { slow } from '../../content/locales/slow/index.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isLoopback } from '../../game/sharing/loopback.js';
import { ClockField } from '../../game/terms/ClockField.js';
import { ChatField, DiceField, RatedField } from '../../game/terms/fields.js';
import { navigate } from '../../platform/router.js';
import { publicUrl } from '../../platform/public-url.js';
import { createTournament } from '../../session/tournaments.js';
import { tournamentPath } from '../../platform/urls.js';
import { Choice } from '../../ui/fields.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { CalendarFields } from './CalendarFields.js';
import { FlowFields, NumberSelect } from './fields.js';
import { isLeague, KINDS, newForm, NO_LIMIT, requestOf, type Form } from './form.js';
import { Plan } from './Plan.js';
import { Problem } from './useAction.js';
import { failureText, spanText } from './words.js';

const FORFEIT_TIMES = [30, 60, 120, 180, 300, 600, 900];
const ARENA_MINUTES = [10, 15, 20, 30, 45, 60, 90, 120, 180, 240];
const ROUND_MINUTES = [NO_LIMIT, 10, 15, 20, 30, 45, 60, 90];
const DAYS = Array.from({ length: MAX_DAYS }, (_, index) => index + 1);

const minutesText = (minutes: number) => (minutes === NO_LIMIT ? t('new.noLimit') : spanText(60 * minutes));

export function NewTournament() {
  const form = useMemo(newForm, []);
  const { name, kind, clock, days } = form;
  const nameField = useRef<HTMLInputElement>(null);
  const nameMissing = useSignal(false);
  const busy = useSignal(false);
  const problem = useSignal<string | null>(null);

  const submit = async () => {
    nameMissing.value = !cleanName(name.value);
    if (nameMissing.value) nameField.current?.focus();
    if (nameMissing.value || busy.value) return;
    const body = requestOf(form);
    problem.value = (body.startsAt ?? Infinity) < Date.now() - 60_000 ? t('new.past') : null;
    if (problem.value) return;
    busy.value = true;
    const answer = await createTournament(body);
    busy.value = answer.ok;
    if (answer.ok) navigate(tournamentPath(answer.value.id));
    else problem.value = answer.error.code === 'bad-request' ? t('new.refused') : failureText(answer.error.code);
  };

  return (
    <form
      class="panel terms new-tournament"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <h2>{t('new.title')}</h2>
      {isLoopback(new URL(publicUrl('/')).hostname) && <p class="warning">{t('new.loopback')}</p>}
      <div class="stack">
        <label class="field">
          <span>{t('new.name')}</span>
          <input
            ref={nameField}
            dir="auto"
            maxLength={LIMITS.maxNameLength}
            value={name.value}
            onInput={({ currentTarget }) => (name.value = currentTarget.value)}
          />
        </label>
        <Problem text={nameMissing.value ? t('new.nameMissing') : null} />
        <Choice
          legend={t('new.system')}
          options={KINDS.map((value) => ({ value, label: t(`system.${value}`) }))}
          hint={t(`system.${kind.value}.hint`, { count: MAX_ENTRANTS[kind.value === 'class' ? 'arena' : kind.value] })}
          value={kind.value}
          onChange={(value) => {
            kind.value = value;
            if (value === 'arena') days.value = null;
          }}
        />
        {kind.value !== 'class' && (
          <>
            <DiceField dice={form.dice} />
            {kind.value === 'league' ? (
              <NumberSelect
                label={t('new.days')}
                options={DAYS}
                state={form.leagueDays}
                text={(count) => slow('days', { count })}
              />
            ) : kind.value === 'arena' ? (
              <ClockField key="live" clock={clock} />
            ) : (
              <ClockField key="any" clock={clock} days={days} />
            )}
            <RatedField dice={form.dice} rated={form.rated} />
            <ChatField chat={form.chat} />
          </>
        )}
      </div>
      <div class="stack">
        <TimeFields form={form} />
        {kind.value !== 'class' && <CalendarFields form={form} />}
        <Problem text={problem.value} />
        <SafeButton type="submit" mayMove class="button primary large" aria-disabled={busy.value}>
          {t('new.do')}
        </SafeButton>
      </div>
    </form>
  );
}

/** How long it lasts. */
function TimeFields({ form }: { form: Form }) {
  if (isLeague(form)) return <Plan form={form} />;
  if (requestOf(form).system === 'arena')
    return (
      <NumberSelect label={t('new.minutes')} options={ARENA_MINUTES} state={form.arenaMinutes} text={minutesText} />
    );
  return (
    <>
      {!form.start.value && <FlowFields auto={form.auto} pause={form.pause} />}
      {form.clock.value && (
        <div>
          <NumberSelect
            label={t('new.roundMinutes')}
            options={ROUND_MINUTES}
            state={form.roundMinutes}
            text={minutesText}
          />
          {form.roundMinutes.value !== NO_LIMIT && <p class="hint">{t('method.count')}</p>}
        </div>
      )}
      {!form.days.value && (
        <div>
          <NumberSelect label={t('new.forfeit')} options={FORFEIT_TIMES} state={form.forfeitAfter} text={spanText} />
          <p class="hint">{t('new.forfeitHint')}</p>
        </div>
      )}
      <Plan form={form} />
    </>
  );
}
