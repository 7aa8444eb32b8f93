import type { ReadonlySignal } from '@preact/signals';
import type { Piece, Side, Square } from '../../shared/rules/index.js';
import { CROWN, SEAL } from '../../shared/art/emblems.js';
import { Figure } from './Figure.js';
import { classes } from '../ui/classes.js';
import { Drawing } from '../ui/Drawing.js';
import { placeOf } from '../../shared/art/squares.js';
import type { BoardProps } from './types.js';
import type { Drag } from './usePointer.js';

type PiecesProps = Pick<BoardProps, 'pieces' | 'sealed' | 'suspected' | 'crowning'> & {
  readonly orientation: Side;
  readonly drag: ReadonlySignal<Drag | null>;
};

const identity = ({ side, name }: Piece) => `${side} ${name}`;

/** Each piece keeps its element, and its order in the DOM, so that CSS can animate a change of square. */
export function Pieces({ pieces, sealed, suspected, crowning, orientation, drag }: PiecesProps) {
  const at = (square: Square) => placeOf(square, orientation);
  return (
    <div class="pieces" aria-hidden="true">
      {pieces
        .toSorted((a, b) => (identity(a) < identity(b) ? -1 : 1))
        .map((piece) => {
          const carried = drag.value?.from === piece.square ? drag.value : null;
          const { x, y } = carried ? { x: carried.x - 0.5, y: carried.y - 0.5 } : at(piece.square);
          const from = crowning?.to === piece.square ? at(crowning.from) : null;
          return (
            <PlacedPiece
              key={identity(piece)}
              {...piece}
              x={x}
              y={y}
              carried={carried !== null}
              sealed={sealed?.includes(piece.square) ?? false}
              suspected={suspected?.includes(piece.square) ?? false}
              flight={from && `${(from.x - x) * 100}% ${(from.y - y) * 100}%`}
            />
          );
        })}
    </div>
  );
}

type PlacedPieceProps = Piece & {
  x: number;
  y: number;
  carried: boolean;
  sealed: boolean;
  suspected: boolean;
  flight: string | null;
};

function PlacedPiece({
  side,
  name,
  kind,
  square,
  crowned,
  x,
  y,
  carried,
  sealed,
  suspected,
  flight,
}: PlacedPieceProps) {
  return (
    <div
      class={classes('piece', { carried, crowned, suspected })}
      style={{ transform: `translate(${x * 100}%, ${y * 100}%)` }}
      data-piece={`${side} ${name}`}
      data-on={square}
    >
      <Figure side={side} name={name} kind={kind} />
      {sealed && !crowned && <Drawing class="seal" art={SEAL} />}
      {crowned && (
        <span class={classes('crown', { flying: flight })} style={{ '--flight': flight }}>
          <Drawing art={CROWN} />
        </span>
      )}
    </div>
  );
}
