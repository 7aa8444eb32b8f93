import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Shape, ShapeColor } from '../../shared/record/shapes.js';
import type { Side } from '../../shared/rules/index.js';
import { squareAt } from '../../shared/art/squares.js';
import { classes } from '../ui/classes.js';
import { Shapes } from './Shapes.js';

interface SketchProps {
  readonly orientation: Side;
  /** With a pen in hand, every finger and button draws, and no piece can be moved. */
  readonly pen: ShapeColor | null;
  readonly onDraw: (shape: Shape) => void;
}

/** The keys are those of other chess sites. */
function colorOf({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent, usual: ShapeColor): ShapeColor {
  const [red, blue] = [shiftKey || ctrlKey, altKey || metaKey];
  return red && blue ? 'yellow' : red ? 'red' : blue ? 'blue' : usual;
}

/** A layer of the board on which a drag draws an arrow and a tap a circle: with the right button, or with the pen. */
export function Sketch(props: SketchProps) {
  const layer = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [draft, setDraft] = useState<Shape | null>(null);

  useLayoutEffect(() => {
    const board = layer.current?.parentElement;
    if (!board) return undefined;
    let stroke: (Omit<Shape, 'to'> & { pointer: number }) | null = null;

    const squareUnder = ({ clientX, clientY }: PointerEvent) => {
      const { left, top, width, height } = board.getBoundingClientRect();
      const [x, y] = [(clientX - left) / width, (clientY - top) / height];
      return squareAt(Math.floor(x * 8), Math.floor(y * 8), latest.current.orientation);
    };
    const shapeAt = (event: PointerEvent): Shape | null => {
      const to = squareUnder(event);
      return stroke && to && { from: stroke.from, to, color: stroke.color };
    };
    const begin = (event: PointerEvent) => {
      const { pen } = latest.current;
      const from = squareUnder(event);
      if (!from || !event.isPrimary || !(pen ?? event.button === 2)) return;
      stroke = { from, color: colorOf(event, pen ?? 'green'), pointer: event.pointerId };
      setDraft(shapeAt(event));
    };
    const drag = (event: PointerEvent) => {
      if (stroke?.pointer === event.pointerId) setDraft(shapeAt(event));
    };
    const end = (event: PointerEvent) => {
      if (stroke?.pointer !== event.pointerId) return;
      const shape = shapeAt(event);
      stroke = null;
      setDraft(null);
      if (shape && event.type === 'pointerup') latest.current.onDraw(shape);
    };

    const listening = new AbortController();
    board.addEventListener('pointerdown', begin, listening);
    board.addEventListener('contextmenu', (event) => event.preventDefault(), listening);
    addEventListener('pointermove', drag, listening);
    addEventListener('pointerup', end, listening);
    addEventListener('pointercancel', end, listening);
    return () => listening.abort();
  }, []);

  return (
    <div ref={layer} class={classes('sketch', { 'with-pen': props.pen })}>
      {draft && <Shapes shapes={[{ ...draft, faint: true }]} />}
    </div>
  );
}
