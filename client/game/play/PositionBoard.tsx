import { useState } from 'preact/hooks';
import type { DiceSetting, Piece, Position, Side, Turn } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import type { BoardProps } from '../../board/types.js';
import { lastMoveOf, showPosition } from '../../../shared/art/squares.js';
import { boardLabels } from '../../content/labels.js';
import { useModule } from '../../platform/lazy.js';
import { settings } from '../../platform/settings.js';
import type { OddsProps } from './Odds.js';

interface PositionBoardProps extends Pick<
  BoardProps,
  'moves' | 'lit' | 'sealed' | 'suspected' | 'crowning' | 'children'
> {
  readonly position: Position;
  /** The turns that led to the position. */
  readonly played: readonly Pick<Turn, 'move'>[];
  readonly dice: DiceSetting;
  readonly orientation: Side;
  readonly onMove?: BoardProps['onMove'];
  readonly onPick?: BoardProps['onPick'];
}

/** The board of a game, with its last move, and with a piece's odds at a touch. Those are fetched at the first touch. */
export function PositionBoard({ position, played, dice, ...board }: PositionBoardProps) {
  const [piece, onTouch] = useState<Piece | null>(null);
  const [used, setUsed] = useState(false);
  const wanted = settings.showOdds.value && dice !== 'off';
  if (wanted && piece && !used) setUsed(true);
  return (
    <>
      <Board
        labels={boardLabels}
        {...showPosition(position)}
        lastMove={lastMoveOf(played)}
        onTouch={onTouch}
        {...board}
      />
      {wanted && used && <LazyOdds position={position} dice={dice} orientation={board.orientation} piece={piece} />}
    </>
  );
}

function LazyOdds(props: OddsProps) {
  const module = useModule(() => import('./Odds.js'));
  return module && module !== 'failed' ? <module.Odds {...props} /> : null;
}
