import './device.css';
import { SIDES, type Side } from '../../shared/rules/index.js';
import { game } from '../content/locales/game/index.js';
import { Dialog } from '../ui/Dialog.js';
import { SafeButton } from '../ui/SafeButton.js';

interface WhichSideProps {
  readonly title: string;
  readonly label: (side: Side) => string;
  readonly onChoose: (side: Side) => void;
  readonly onClose: () => void;
  /** What the answer leads to. */
  readonly children: string;
}

/** Asks which of the two players at the screen is meant. */
export function WhichSide({ title, label, onChoose, onClose, children }: WhichSideProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="either-side">
        {SIDES.map((side) => (
          <SafeButton key={side} class="button primary" onClick={() => onChoose(side)}>
            {label(side)}
          </SafeButton>
        ))}
        <button type="button" class="button" onClick={onClose}>
          {game('confirm.no')}
        </button>
      </div>
    </Dialog>
  );
}
