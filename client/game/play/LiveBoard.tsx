import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Card, Move, Side, Square } from '../../../shared/rules/index.js';
import { settings } from '../../platform/settings.js';
import { litSquares } from '../../../shared/art/squares.js';
import { classes } from '../../ui/classes.js';
import { suspectsIn } from '../guess/marks.js';
import { hiddenKings, markKings } from '../history/history.js';
import { sendingCard } from '../preparation/sending.js';
import { Crowning, useCrowning } from './Crowning.js';
import { PositionBoard } from './PositionBoard.js';
import type { TableProps } from '../state/controller.js';
import { visibleCard } from '../state/status.js';

interface LiveBoardProps extends TableProps {
  readonly orientation: Side;
  /** The card that the player has selected but not yet confirmed. */
  readonly picked: Signal<Card | null>;
  /** Layers over the pieces. */
  readonly children?: ComponentChildren;
}

export function LiveBoard({ controller, state, orientation, picked, children }: LiveBoardProps) {
  const { view, steps } = state;
  const { history, side } = controller;
  const live = history.atEnd.value;
  const pendingMove = live ? controller.pendingMove.value : null;
  const position = pendingMove?.step.after ?? history.position.value;
  const open = live && !pendingMove && view.phase === 'playing';
  const choosing = side !== null && view.phase !== 'over' && !view.cards[side];
  const crowning = useCrowning(steps);

  const card = choosing ? picked.value : side && visibleCard(state, side);
  const hiddenKing = side && card && position.piece(side, card);
  const ownSeal = hiddenKing ? [hiddenKing.square] : [];

  const play = (move: Move) => {
    controller.stageMove(move);
    if (!settings.confirmMoves.value) void controller.confirmMove();
  };

  const pick = (square: Square) => {
    if (sendingCard.value === controller) return;
    const piece = position.pieceAt(square);
    if (piece?.side === side && piece.name !== 'Ke') picked.value = piece.name;
  };

  return (
    <div class={classes('table-board', { past: !live && !view.result, pending: pendingMove })}>
      <PositionBoard
        position={position}
        played={pendingMove ? [pendingMove.step] : history.played.value}
        dice={view.dice}
        orientation={orientation}
        moves={open && controller.plays(position.turn) ? view.moves : []}
        lit={open ? litSquares(position, view.moves, view.throw) : []}
        sealed={view.result && markKings.value ? hiddenKings(position, view.cards) : ownSeal}
        suspected={suspectsIn({ controller, state }, position)}
        crowning={live ? crowning : null}
        onMove={play}
        onPick={choosing ? pick : undefined}
      >
        {children}
      </PositionBoard>
      {live && crowning && <Crowning {...crowning} orientation={orientation} />}
    </div>
  );
}
