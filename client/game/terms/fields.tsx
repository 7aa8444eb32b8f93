import './terms.css';
import { signal } from '@preact/signals';
import { DICE_SETTINGS } from '../../../shared/rules/types.js';
import { game } from '../../content/locales/game/index.js';
import { terms as t } from '../../content/locales/terms/index.js';
import { Choice, Toggle } from '../../ui/fields.js';
import type { StoredTerms } from './stored-terms.js';

export function DiceField({ dice }: Pick<StoredTerms, 'dice'>) {
  return (
    <Choice
      legend={t('dice')}
      options={DICE_SETTINGS.map((value) => ({ value, label: t(`dice.${value}`) }))}
      hint={game(`setting.${dice.value}.hint`)}
      value={dice.value}
      onChange={(value) => (dice.value = value)}
    />
  );
}

const UNRATED = signal(false);

export function RatedField({ dice, rated }: Pick<StoredTerms, 'dice' | 'rated'>) {
  const mayRate = dice.value === 'pieces';
  return (
    <fieldset disabled={!mayRate}>
      <Toggle label={t('rated')} hint={t(mayRate ? 'ratedHint' : 'ratedDice')} state={mayRate ? rated : UNRATED} />
    </fieldset>
  );
}
