import './board.css';
import './marks.css';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Move, Square } from '../../shared/rules/index.js';
import { classes } from '../ui/classes.js';
import { useKeys } from '../ui/keyboard.js';
import { rowsOf, squaresOfMove } from '../../shared/art/squares.js';
import { pressKey } from './keys.js';
import { Pieces } from './Pieces.js';
import { Promotion } from './Promotion.js';
import type { BoardProps } from './types.js';
import { usePointer } from './usePointer.js';
import { useSelection } from './useSelection.js';

/** Keeps a click from focusing a square, so that the arrow keys go on stepping through the game. */
function preventFocus(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** The board. It is as wide as its container, and is played by drag, click, touch or keys. */
export function Board(props: BoardProps) {
  const { labels, pieces, orientation = 'white', lastMove, check, lit, sealed, suspected, crowning, picture } = props;
  const selection = useSelection(props);
  const grid = useRef<HTMLDivElement>(null);
  const pointer = usePointer(selection, orientation, grid);
  const [cursor, setCursor] = useState<Square | null>(null);
  const help = useId();
  const pieceOn = (square: Square | null) => pieces.find((piece) => piece.square === square);
  const tabStop = cursor ?? (orientation === 'white' ? 'e2' : 'e7');
  const selected = pieceOn(selection.selected);
  const last = lastMove ? squaresOfMove(lastMove, pieces) : [];

  useKeys({ Escape: selection.touched ? () => selection.select(null) : undefined });

  const touched = (selection.touched && selected) || null;
  useLayoutEffect(() => props.onTouch?.(touched), [touched?.square]);

  const focus = (square: Square) =>
    grid.current?.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus({ preventScroll: true });

  const promote = (move: Move | null) => (move ? selection.play(move) : selection.select(null));

  const describe = (square: Square) => {
    const piece = pieceOn(square);
    const mark = selection.marks.get(square);
    const parts = [
      square,
      piece && labels.piece(piece),
      sealed?.includes(square) && !piece?.crowned && labels.square('hiddenKing'),
      suspected?.includes(square) && labels.square('suspect'),
      check === square && labels.square('check'),
      selection.canMove(square) && labels.square('canMove'),
      mark && labels.square(selection.looking ? 'reach' : mark),
    ];
    return parts.filter(Boolean).join(', ');
  };

  const controls = (square: Square) =>
    ({
      role: 'gridcell',
      tabIndex: square === tabStop ? 0 : -1,
      'aria-label': describe(square),
      'aria-selected': square === selection.selected,
      onFocus: () => setCursor(square),
      onPointerDown: (event: PointerEvent) => pointer.onPress(square, event),
      onMouseDown: preventFocus,
      onClick: () => pointer.onClick(square),
      onKeyDown: (event: KeyboardEvent) => {
        if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
        const next = pressKey(event, square, orientation, selection);
        if (!next) return;
        event.preventDefault();
        if (next !== square) focus(next);
      },
    }) as const;

  return (
    <div class={classes('board', { looking: selection.looking && !picture })} data-orientation={orientation}>
      <div
        ref={grid}
        class="squares"
        role={picture ? 'img' : 'grid'}
        aria-label={picture ?? labels.board()}
        aria-describedby={picture ? undefined : help}
      >
        {rowsOf(orientation).map((row, y) => (
          <div key={row[0]?.[1]} role={picture ? undefined : 'row'}>
            {row.map((square, x) => (
              <div
                key={square}
                class={classes('square', {
                  dark: (x + y) % 2,
                  last: last.includes(square),
                  lit: lit?.includes(square),
                  check: check === square,
                  selected: selection.selected === square,
                  movable: selection.canMove(square),
                })}
                data-square={square}
                data-mark={selection.marks.get(square)}
                {...(picture ? {} : controls(square))}
              >
                {x === 0 && <i class="rank" data-text={square[1]} />}
                {y === 7 && <i class="file" data-text={square[0]} />}
              </div>
            ))}
          </div>
        ))}
      </div>
      <Pieces
        pieces={pieces}
        sealed={sealed}
        suspected={suspected}
        crowning={crowning}
        orientation={orientation}
        drag={pointer.drag}
      />
      {props.children}
      {selection.promotions && selected && (
        <Promotion labels={labels} pawn={selected} moves={selection.promotions} onChoose={promote} />
      )}
      {!picture && (
        <p id={help} hidden>
          {labels.help()}
        </p>
      )}
    </div>
  );
}
