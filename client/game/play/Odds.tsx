import './odds.css';
import { namingChance } from '../../../shared/engine/odds.js';
import type { DiceSetting, Piece, Position, Side } from '../../../shared/rules/index.js';
import { placeOf } from '../../content/art/squares.js';
import { odds as t } from '../../content/locales/odds/index.js';
import { percent } from '../../content/percent.js';

export interface OddsProps {
  readonly position: Position;
  readonly dice: DiceSetting;
  readonly orientation: Side;
  readonly piece: Piece | null;
}

/** The touched piece's chance of being named: a figure on its square, and a line above the board that explains it. */
export function Odds({ position, dice, orientation, piece }: OddsProps) {
  const chance = piece && namingChance(position, piece.square, dice);
  const place = piece && placeOf(piece.square, orientation);
  return (
    <div class="odds" aria-live="polite">
      {place && chance !== null && (
        <>
          <p>{t('named', { chance: percent(chance) })}</p>
          <b aria-hidden="true" style={{ left: `${place.x * 12.5}%`, top: `${place.y * 12.5}%` }}>
            {percent(chance)}
          </b>
        </>
      )}
    </div>
  );
}
