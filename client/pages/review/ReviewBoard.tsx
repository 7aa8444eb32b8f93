import type { DiceSetting, Move, Position, Side, Throw } from '../../../shared/rules/index.js';
import type { KnownCards } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import { Shapes, type BoardShape } from '../../board/Shapes.js';
import { litSquares, showPosition } from '../../content/art/squares.js';
import { boardLabels } from '../../content/labels.js';
import { hiddenKings } from '../../game/history/history.js';
import { useOdds } from '../../game/play/useOdds.js';

export interface BoardScene {
  readonly position: Position;
  /** The throw that the side to move has made. */
  readonly faces: Throw | null;
  /** The cards whose pieces wear the seal. */
  readonly cards: KnownCards;
  readonly lastMove: Move | undefined;
  readonly shapes: readonly BoardShape[];
  /** What may be played. With none, the board only shows. */
  readonly moves?: readonly Move[];
  readonly onMove?: (move: Move) => void;
}

export function ReviewBoard(props: BoardScene & { readonly dice: DiceSetting; readonly orientation: Side }) {
  const { position, faces, cards, lastMove, shapes, moves, onMove, dice, orientation } = props;
  const { onTouch, odds } = useOdds({ position, dice, orientation });
  return (
    <div class="review-board">
      <Board
        labels={boardLabels}
        {...showPosition(position)}
        orientation={orientation}
        moves={moves}
        lit={litSquares(position, position.moves(faces, dice), faces)}
        lastMove={lastMove}
        sealed={hiddenKings(position, cards)}
        onMove={onMove}
        onTouch={onTouch}
      >
        <Shapes shapes={shapes} />
      </Board>
      {odds}
    </div>
  );
}
