import { useLayoutEffect, useState } from 'preact/hooks';
import { toggleShape, type Shape, type ShapeColor } from '../../../shared/record/shapes.js';
import type { Move, Square } from '../../../shared/rules/index.js';
import { circleOn, Shapes, type BoardShape } from '../../board/Shapes.js';
import { Sketch } from '../../board/Sketch.js';
import { litSquares } from '../../../shared/art/squares.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { hiddenKings } from '../../game/history/history.js';
import { PositionBoard } from '../../game/play/PositionBoard.js';
import type { AnalysisProps } from './controller.js';

interface AnalysisBoardProps extends AnalysisProps {
  readonly pen: ShapeColor | null;
  /** The engine's arrows. */
  readonly suggested: readonly BoardShape[];
  readonly onMove: (move: Move) => void;
}

const shapeText = ({ from, to, color }: Shape) =>
  t(from === to ? 'shape.circle' : 'shape.arrow', { from, to, color: t(`color.${color}`) });

export function AnalysisBoard({ controller, pen, suggested, onMove }: AnalysisBoardProps) {
  const { history } = controller;
  const { dice, cards } = controller.analysis.value;
  const [node, thrown, orientation] = [controller.node.value, controller.thrown.value, controller.bottom.value];
  const { position, shapes } = node;
  const moves = node.game.moves(thrown);

  const draw = (shape: Shape) => controller.annotate({ shapes: toggleShape(shapes, shape) });
  // By keyboard the pen takes two squares: the same one twice makes a circle.
  const [from, setFrom] = useState<Square | null>(null);
  useLayoutEffect(() => setFrom(null), [pen, position]);
  const pick = (to: Square) => {
    if (from && pen) draw({ from, to, color: pen });
    setFrom(from ? null : to);
  };
  const begun = from && pen ? [{ ...circleOn(from, pen), faint: true }] : [];

  return (
    <>
      <PositionBoard
        position={position}
        played={history.played.value}
        dice={dice}
        orientation={orientation}
        moves={pen ? [] : moves}
        lit={litSquares(position, moves, thrown)}
        sealed={hiddenKings(position, cards)}
        onMove={onMove}
        onPick={pen ? pick : undefined}
      >
        <Shapes shapes={[...suggested, ...shapes, ...begun]} />
        <Sketch orientation={orientation} pen={pen} onDraw={draw} />
      </PositionBoard>
      <p class="visually-hidden" aria-live="polite">
        {shapes.map(shapeText).join(' ')}
      </p>
    </>
  );
}
