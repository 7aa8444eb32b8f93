import './crowning.css';
import { useEffect, useState } from 'preact/hooks';
import type { Piece, Position, Side, Square, Step } from '../../../shared/rules/index.js';
import { placeOf } from '../../../shared/art/squares.js';
import { Card } from '../../board/Card.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { cardLabels } from '../../content/labels.js';

const SHOWN_MS = 4500;

interface CrowningEvent {
  readonly heir: Piece;
  /** Right after the crowning. */
  readonly position: Position;
  readonly from: Square;
  readonly to: Square;
}

/** A crowning that has happened since the page opened, for a few seconds or until the first touch or key. */
export function useCrowning(steps: readonly Step[]): CrowningEvent | null {
  const ply = steps.findLastIndex((step) => step.crowned);
  const [seen, setSeen] = useState(ply);

  useEffect(() => {
    if (ply === seen) return undefined;
    const end = () => setSeen(ply);
    // A crowning has been taken back.
    if (ply < seen) end();
    const listening = new AbortController();
    const timer = setTimeout(end, SHOWN_MS);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, end, listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [ply, seen]);

  const step = steps[ply];
  if (ply <= seen || !step?.crowned) return null;
  return {
    heir: step.crowned,
    position: step.after,
    from: step.before.royal(step.crowned.side).square,
    to: step.crowned.square,
  };
}

/** The row at which the banner, two rows high, hides least of the crown's flight. */
function clearRow(...flight: number[]): number {
  const [above, below] = [Math.min(...flight), 7 - Math.max(...flight)];
  if (above < 2 && below < 2) return 3;
  return above > below ? above / 2 - 1 : 7 - below / 2;
}

/** The crowning's banner. It ignores pointer events, so it never blocks a move. */
export function Crowning({ heir, position, from, to, orientation }: CrowningEvent & { orientation: Side }) {
  const row = clearRow(placeOf(from, orientation).y, placeOf(to, orientation).y);
  return (
    <div class="crowning" style={{ top: `${row * 12.5 + 2}%` }} aria-hidden="true">
      <Card
        labels={cardLabels}
        side={heir.side}
        card={heir.name === 'Ke' ? null : heir.name}
        fate="crowned"
        position={position}
        turning
      />
      <p>{position.canMove ? t('crowning.cry') : game(position.inCheck ? 'crowning.mated' : 'crowning.stalemated')}</p>
    </div>
  );
}
