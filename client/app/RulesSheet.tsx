import './rules-sheet.css';
import { useEffect, useRef } from 'preact/hooks';
import { rules as t } from '../content/locales/rules/index.js';
import { Rulebook } from '../pages/rules/Rulebook.js';
import { myGame } from '../session/my-games.js';
import { seatIn } from '../session/seats.js';
import { TurnSign } from './TurnSign.js';

/** The rule book as it is shown over the game `id`. */
export function RulesSheet({ id, onClose }: { id: string; onClose: () => void }) {
  const text = useRef<HTMLDivElement>(null);
  const seat = seatIn(id) ?? myGame(id);
  // So that the arrow keys scroll the rules.
  useEffect(() => text.current?.focus(), []);
  return (
    <>
      {seat && <TurnSign seat={seat} onBack={onClose} />}
      <div ref={text} class="rules-text" tabIndex={0} role="region" aria-label={t('title')}>
        <Rulebook embedded>
          <p class="summary">{t('summary')}</p>
        </Rulebook>
      </div>
    </>
  );
}
