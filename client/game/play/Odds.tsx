import './odds.css';
import { useMemo, useRef } from 'preact/hooks';
import { namingChance } from '../../../shared/engine/odds.js';
import type { DiceSetting, Piece, Position, Side } from '../../../shared/rules/index.js';
import { placeOf } from '../../../shared/art/squares.js';
import { odds as t } from '../../content/locales/odds/index.js';
import { percent } from '../../content/percent.js';

/** The line covers a player's name, so it is shown only for the first few pieces. Screen readers always get it. */
const EXPLAINED = 3;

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
  const touches = useRef(0);
  const explained = useMemo(() => piece !== null && ++touches.current <= EXPLAINED, [piece]);
  return (
    <div class="odds" aria-live="polite">
      {place && chance !== null && (
        <>
          <p class={explained ? 'explained' : 'visually-hidden'}>{t('named', { chance: percent(chance) })}</p>
          <b aria-hidden="true" style={{ left: `${place.x * 12.5}%`, top: `${place.y * 12.5}%` }}>
            {percent(chance)}
          </b>
        </>
      )}
    </div>
  );
}
