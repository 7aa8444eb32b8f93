import { useState } from 'preact/hooks';
import { DICE, isThrow, type DiceSetting, type Position, type Throw } from '../../../shared/rules/index.js';
import { Die } from '../../board/Dice.js';
import { diceLabels } from '../../content/labels.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { Dialog } from '../../ui/Dialog.js';

interface DiceDialogProps {
  readonly position: Position;
  readonly dice: DiceSetting;
  /** The throw to change. Without one, the third face that is picked closes the dialog. */
  readonly faces: Throw | null;
  /** For a turn that has been played: whether a throw allows its move. */
  readonly fits?: (faces: Throw | null) => boolean;
  readonly onSet: (faces: Throw | null) => void;
  readonly onClose: () => void;
}

/** Sets each die to one of its faces. */
export function DiceDialog({ position, dice, faces, fits = () => true, onSet, onClose }: DiceDialogProps) {
  const [picked, setPicked] = useState<readonly string[]>(faces ?? DICE.map(() => ''));
  const side = position.turn;
  const thrown = isThrow(picked) ? picked : null;
  const misfit = thrown !== null && !fits(thrown);

  const set = (chosen: Throw | null) => {
    onClose();
    onSet(chosen);
  };
  const pick = (changed: readonly string[]) => {
    if (!faces && isThrow(changed) && fits(changed)) set(changed);
    else setPicked(changed);
  };

  return (
    <Dialog title={diceLabels.throw(side)} onClose={onClose}>
      <p class="hint">{t('dice.hint')}</p>
      {DICE.map((die, index) => (
        <div key={index} class="picks faces" role="group" aria-label={t('dice.die', { number: index + 1 })}>
          {die.map((face) => (
            <button
              key={face}
              type="button"
              aria-pressed={picked[index] === face}
              onClick={() => pick(picked.with(index, face))}
            >
              <Die
                labels={diceLabels}
                face={face}
                side={side}
                setting={dice}
                position={position}
                crowned={position.isCrowned(side)}
              />
            </button>
          ))}
        </div>
      ))}
      <div class="row">
        <button type="button" class="button primary" disabled={!thrown || misfit} onClick={() => set(thrown)}>
          {t('dice.set')}
        </button>
        {faces && (
          <button type="button" class="button" onClick={() => set(null)}>
            {t('dice.none')}
          </button>
        )}
      </div>
      <p class="fault" role="status">
        {misfit && t('dice.misfit')}
      </p>
    </Dialog>
  );
}
