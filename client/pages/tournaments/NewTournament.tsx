import { useSignal } from '@preact/signals';
import { useMemo, useRef } from 'preact/hooks';
import { MAX_ENTRANTS, SYSTEMS, TOURNAMENT_LIMITS as LIMITS } from '../../../shared/protocol/constants.js';
import { cleanName } from '../../../shared/common/text.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { isLoopback } from '../../game/sharing/loopback.js';
import { ClockField } from '../../game/terms/ClockField.js';
import { ChatField, DiceField, RatedField } from '../../game/terms/fields.js';
import { navigate } from '../../platform/router.js';
import { publicUrl } from '../../platform/urls.js';
import { createTournament, tournamentPath } from '../../session/tournaments.js';
import { Choice } from '../../ui/fields.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { FlowFields, NumberSelect } from './fields.js';
import { newForm, requestOf } from './form.js';
import { Plan } from './Plan.js';
import { Problem } from './useAction.js';
import { failureText, spanText } from './words.js';

const FORFEIT_TIMES = [30, 60, 120, 180, 300, 600, 900];

export function NewTournament() {
  const form = useMemo(newForm, []);
  const { name, system, clock, days } = form;
  const nameField = useRef<HTMLInputElement>(null);
  const nameMissing = useSignal(false);
  const busy = useSignal(false);
  const problem = useSignal<string | null>(null);

  const submit = async () => {
    nameMissing.value = !cleanName(name.value);
    if (nameMissing.value) nameField.current?.focus();
    if (nameMissing.value || busy.value) return;
    busy.value = true;
    problem.value = null;
    const answer = await createTournament(requestOf(form));
    busy.value = answer.ok;
    if (answer.ok) navigate(tournamentPath(answer.value.id));
    else problem.value = failureText(answer.error.code);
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
          options={SYSTEMS.map((value) => ({ value, label: t(`system.${value}`) }))}
          hint={t(`system.${system.value}.hint`, { count: MAX_ENTRANTS[system.value] })}
          value={system.value}
          onChange={(value) => (system.value = value)}
        />
        <DiceField dice={form.dice} />
        <ClockField clock={clock} days={days} />
        <RatedField dice={form.dice} rated={form.rated} />
        <ChatField chat={form.chat} />
      </div>
      <div class="stack">
        <FlowFields auto={form.auto} pause={form.pause} />
        {!days.value && (
          <div>
            <NumberSelect label={t('new.forfeit')} options={FORFEIT_TIMES} state={form.forfeitAfter} text={spanText} />
            <p class="hint">{t('new.forfeitHint')}</p>
          </div>
        )}
        <Plan form={form} />
        <Problem text={problem.value} />
        <SafeButton type="submit" mayMove class="button primary large" aria-disabled={busy.value}>
          {t('new.do')}
        </SafeButton>
      </div>
    </form>
  );
}
