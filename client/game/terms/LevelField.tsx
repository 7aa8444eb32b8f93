import './level-field.css';
import { useId } from 'preact/hooks';
import { BOT_LEVELS, type BotLevel } from '../../../shared/protocol/constants.js';
import { computer as t } from '../../content/locales/computer/index.js';
import { levelName } from '../../content/words.js';

/** The computer's levels as one row of rising steps, with the name of the chosen one under it. */
export function LevelField({ value, onChange }: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  const name = useId();
  return (
    <fieldset class="level-field">
      <legend>{t('level')}</legend>
      <div class="ladder">
        {BOT_LEVELS.map((level, step) => (
          <label key={level} class={level <= value ? 'reached' : undefined} title={levelName(level)}>
            <input
              type="radio"
              class="cover"
              name={name}
              value={level}
              aria-label={levelName(level)}
              checked={level === value}
              onChange={() => onChange(level)}
            />
            <span style={{ '--rise': step / (BOT_LEVELS.length - 1) }} />
          </label>
        ))}
      </div>
      <p class="hint">
        <b>{levelName(value)}.</b> {t(`hint.${value}`)} {t('fair')}
      </p>
    </fieldset>
  );
}
