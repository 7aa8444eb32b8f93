import { TOURNAMENT_LIMITS as LIMITS } from '../../../shared/protocol/constants.js';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { me } from '../../session/player.js';
import { Toggle } from '../../ui/fields.js';
import { isLeague, requestOf, type Form } from './form.js';

/** When a new tournament starts, whether it comes again, and who can find it. */
export function CalendarFields({ form }: { form: Form }) {
  const { start, description, repeats, listed } = form;
  const mayList = me.value?.trusted ?? me.value?.moderator;
  return (
    <>
      <div>
        <label class="field">
          <span>{t('new.start')}</span>
          <input
            type="datetime-local"
            value={start.value}
            onInput={({ currentTarget }) => (start.value = currentTarget.value)}
          />
        </label>
        <p class="hint">{t(start.value ? 'new.start.set' : 'new.start.unset')}</p>
      </div>
      {isLeague(form) ? (
        <Toggle label={t('new.seasons')} hint={t('new.seasonsHint')} state={repeats} />
      ) : (
        start.value &&
        !requestOf(form).days && <Toggle label={t('new.weekly')} hint={t('new.weeklyHint')} state={repeats} />
      )}
      <label class="field">
        <span>{t('new.description')}</span>
        <textarea
          rows={2}
          dir="auto"
          maxLength={LIMITS.maxDescriptionLength}
          value={description.value}
          onInput={({ currentTarget }) => (description.value = currentTarget.value)}
        />
      </label>
      {hasLobby &&
        (mayList ? <Toggle label={t('new.listed')} state={listed} /> : <p class="hint">{t('new.unlisted')}</p>)}
    </>
  );
}
