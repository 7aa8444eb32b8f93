import type { Signal } from '@preact/signals';
import type { Card, Move, Side, Square } from '../../../shared/rules/index.js';
import { settings } from '../../platform/settings.js';
import { Board, showPosition } from '../../board/Board.js';
import { classes } from '../../components/classes.js';
import { hiddenKings, markKings } from '../../records/marks.js';
import { lastMoved } from '../../table/history.js';
import { Crowning, useCrowning } from './Crowning.js';
import type { RoomProps } from './room.js';
import { visibleCard } from './status.js';

interface LiveBoardProps extends RoomProps {
  readonly orientation: Side;
  /** The card that the player is thinking of, before play. */
  readonly picked: Signal<Card | null>;
}

export function LiveBoard({ room, known, orientation, picked }: LiveBoardProps) {
  const { view, steps } = known;
  const { history, side } = room;
  const live = history.atEnd.value;
  const wish = live ? room.wish.value : null;
  const position = wish?.step.after ?? history.position.value;
  const open = live && !wish && view.phase === 'playing';
  const choosing = side !== null && view.phase !== 'over' && !view.cards[side];
  const crowning = useCrowning(steps);

  const card = choosing ? picked.value : side && visibleCard(known, side);
  const hiddenKing = side && card && position.piece(side, card);
  const ownSeal = hiddenKing ? [hiddenKing.square] : [];

  const play = (move: Move) => {
    room.stage(move);
    if (!settings.confirmMoves.value) void room.commit();
  };

  const pick = (square: Square) => {
    const piece = position.pieceAt(square);
    if (piece?.side === side && piece.name !== 'Ke') picked.value = piece.name;
  };

  return (
    <div class={classes('table-board', { past: !live && !view.result, pending: wish })}>
      <Board
        {...showPosition(position)}
        orientation={orientation}
        moves={open && position.turn === side ? view.moves : []}
        lit={open && view.throw ? view.moves.map((move) => move.slice(0, 2) as Square) : []}
        lastMove={(wish?.step ?? lastMoved(steps, history.ply.value))?.move}
        sealed={view.result && markKings.value ? hiddenKings(position, view.cards) : ownSeal}
        crowning={live ? crowning : null}
        onMove={play}
        onPick={choosing ? pick : undefined}
      />
      {live && crowning && <Crowning {...crowning} orientation={orientation} />}
    </div>
  );
}
