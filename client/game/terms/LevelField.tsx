import type { BotLevel } from '../../../shared/protocol/constants.js';
import { computer as t } from '../../content/locales/computer/index.js';
import { Choice } from '../../ui/fields.js';

/** The computer's levels, to choose one. */
export function LevelField({ value, onChange }: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  return (
    <Choice
      legend={t('level')}
      options={([1, 2, 3] as const).map((level) => ({ value: level, label: t(`level.${level}`) }))}
      hint={`${t(`hint.${Math.floor(value) as 1 | 2 | 3}`)} ${t('fair')}`}
      value={value}
      onChange={onChange}
    />
  );
}
