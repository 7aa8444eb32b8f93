import type { Kind, Position, Side } from '../../../shared/rules/index.js';

/** The usual points of chess, which players can count for themselves. */
const POINTS: Readonly<Record<Kind, number>> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

/** By how many points a side is ahead; negative if it is behind. */
export const materialLead = (position: Position, side: Side): number =>
  position.pieces().reduce((lead, piece) => lead + POINTS[piece.kind] * (piece.side === side ? 1 : -1), 0);
