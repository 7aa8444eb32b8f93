import type {
  DiceSetting,
  KnownCards,
  Move,
  Position,
  Side,
  Square,
  Throw,
  Turn,
} from '../../../shared/rules/index.js';
import { Shapes, type BoardShape } from '../../board/Shapes.js';
import { litSquares } from '../../../shared/art/squares.js';
import { hiddenKings } from '../../game/history/history.js';
import { PositionBoard } from '../../game/play/PositionBoard.js';

export interface BoardScene {
  readonly position: Position;
  /** The throw that the side to move has made. */
  readonly faces: Throw | null;
  /** The cards whose pieces wear the seal. */
  readonly cards: KnownCards;
  readonly suspected?: readonly Square[];
  readonly played: readonly Pick<Turn, 'move'>[];
  readonly shapes: readonly BoardShape[];
  /** What may be played. With none, the board only shows. */
  readonly moves?: readonly Move[];
  readonly onMove?: (move: Move) => void;
}

export function ReviewBoard(props: BoardScene & { readonly dice: DiceSetting; readonly orientation: Side }) {
  const { faces, cards, shapes, ...board } = props;
  const lit = litSquares(board.position, board.position.moves(faces, board.dice), faces);
  return (
    <div class="review-board">
      <PositionBoard {...board} lit={lit} sealed={hiddenKings(board.position, cards)}>
        <Shapes shapes={shapes} />
      </PositionBoard>
    </div>
  );
}
