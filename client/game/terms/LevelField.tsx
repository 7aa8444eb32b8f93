import { BOT_LEVELS, type BotLevel } from '../../../shared/protocol/constants.js';
import { computer as t } from '../../content/locales/computer/index.js';
import { Choice } from '../../ui/fields.js';

/** The computer's levels, to choose one. */
export function LevelField({ value, onChange }: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  return (
    <Choice
      legend={t('level')}
      options={BOT_LEVELS.map((level) => ({ value: level, label: t(`level.${level}`) }))}
      hint={`${t(`hint.${value}`)} ${t('fair')}`}
      value={value}
      onChange={onChange}
    />
  );
}
