import { useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Side, Square } from '../../shared/rules/index.js';
import { squareAt } from '../../shared/art/squares.js';
import type { Selection } from './useSelection.js';

/** A piece being carried, and the pointer's place in squares from the top left. */
export interface Drag {
  readonly from: Square;
  readonly x: number;
  readonly y: number;
}

/** In squares. A press that moves less than this is a tap. */
const DRAG_THRESHOLD = 0.18;

/** Mouse, pen and touch. A piece is picked up on the press; all else waits for the click, so a swipe can scroll. */
export function usePointer(selection: Selection, orientation: Side, grid: RefObject<HTMLElement | null>) {
  const drag = useSignal<Drag | null>(null);
  const press = useRef<(Drag & { box: DOMRect; pointer: number; wasSelected: boolean }) | null>(null);
  const ignoreClick = useRef(false);
  const latest = useRef({ selection, orientation });
  latest.current = { selection, orientation };

  // A piece that is let go in mid-drag, as by Escape, returns to its square.
  useLayoutEffect(() => {
    if (press.current?.from !== selection.selected) press.current = drag.value = null;
  }, [selection.selected]);

  useLayoutEffect(() => {
    const move = (event: PointerEvent) => {
      if (press.current?.pointer !== event.pointerId) return;
      const { from, box, x, y } = press.current;
      const now = locate(event, box);
      if (drag.value || Math.hypot(now.x - x, now.y - y) > DRAG_THRESHOLD) drag.value = { from, ...now };
    };
    const release = (event: PointerEvent) => {
      if (press.current?.pointer !== event.pointerId) return;
      const { selection, orientation } = latest.current;
      const { from, box, wasSelected } = press.current;
      const { x, y } = locate(event, box);
      // A screen reader's press has no real coordinates, so only a drag can end on another square.
      const to = drag.value ? squareAt(Math.floor(x), Math.floor(y), orientation) : from;
      ignoreClick.current = to === from && event.type === 'pointerup';
      press.current = drag.value = null;
      if (event.type === 'pointercancel' || selection.selected !== from) return;
      if (to === from ? wasSelected : !(to && selection.moveTo(to))) selection.select(null);
    };
    // Otherwise the rest of a double tap that closes a dialog could play the piece.
    const letGo = ({ target }: MouseEvent) => {
      const { selection } = latest.current;
      const onBoard = target instanceof Node && grid.current?.parentElement?.contains(target);
      if (selection.touched && !onBoard) selection.select(null);
    };
    const listening = new AbortController();
    addEventListener('pointermove', move, listening);
    addEventListener('pointerup', release, listening);
    addEventListener('pointercancel', release, listening);
    addEventListener('click', letGo, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  return {
    drag,
    onPress: (square: Square, event: PointerEvent) => {
      ignoreClick.current = event.button === 0 && selection.canMove(square) && !selection.isTarget(square);
      if (!ignoreClick.current || !grid.current) return;
      const box = grid.current.getBoundingClientRect();
      const wasSelected = selection.selected === square;
      press.current = { from: square, ...locate(event, box), box, pointer: event.pointerId, wasSelected };
      selection.select(square);
    },
    onClick: (square: Square) => {
      if (!ignoreClick.current) selection.touch(square);
      ignoreClick.current = false;
    },
  };
}

const locate = ({ clientX, clientY }: PointerEvent, box: DOMRect) => ({
  x: ((clientX - box.left) / box.width) * 8,
  y: ((clientY - box.top) / box.height) * 8,
});
