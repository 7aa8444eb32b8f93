import { local as t } from '../../content/locales/local/index.js';
import { storedChoice } from '../../platform/storage.js';
import { Choice } from '../../ui/fields.js';

const SEATINGS = ['facing', 'flipping'] as const;

/** Whether the board stays put between two who face each other, or flips to the side to move. */
export const seating = storedChoice('local-seating', SEATINGS, 'facing');

export function SeatingField() {
  return (
    <Choice
      legend={t('seating')}
      options={SEATINGS.map((value) => ({ value, label: t(`seating.${value}`) }))}
      hint={t(`seating.${seating.value}.hint`)}
      value={seating.value}
      onChange={(value) => (seating.value = value)}
    />
  );
}
