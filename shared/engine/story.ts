/** The story of a bluff: when a hidden king could have been taken, and what became of it. */
import type { Card, Side, Square } from '../rules/index.js';
import type { Line } from './line.js';
import { chance, facesShown, namingFaces } from './odds.js';

/** A turn of the other side's that began with a legal capture of the hidden king on the board, dice aside. */
export interface Danger {
  readonly ply: number;
  /** Where the hidden king stood, and the pieces that could take it. */
  readonly square: Square;
  readonly attackers: readonly Square[];
  /** The chance that the throw would allow the capture; 1 where none was made. */
  readonly risk: number;
  /** `missed`: the throw didn't allow it. `spared`: it did, or isn't recorded, and the player moved otherwise. */
  readonly outcome: 'missed' | 'spared' | 'taken';
}

export interface HiddenKingStory {
  readonly card: Card;
  readonly dangers: readonly Danger[];
  /** The chance of coming through all those dangers, against someone who takes it whenever the dice allow. */
  readonly survival: number;
  /** The ply that captured it, and the ply whose checkmate had it crowned. */
  readonly fellAt: number | null;
  readonly crownedAt: number | null;
}

export function hiddenKingStory({ steps, situations }: Line, side: Side, card: Card | null): HiddenKingStory | null {
  if (!card) return null;
  const dangers = steps.flatMap((step, ply): Danger[] => {
    const { before, captured } = step;
    const piece = before.turn === side ? null : before.piece(side, card);
    if (!piece || piece.crowned) return [];
    const captures = before.moves().filter((move) => before.victim(move)?.name === card);
    if (captures.length === 0) return [];
    const attackers = [...new Set(captures.map((move) => move.slice(0, 2) as Square))];
    const situation = situations[ply]!;
    const dice = situation.needsThrow ? situation.dice : 'off';
    const faces = attackers.reduce((all, square) => all | namingFaces(before, square, dice), 0);
    const missed = step.throw !== null && (facesShown(step.throw) & faces) === 0;
    const outcome = captured?.name === card ? 'taken' : missed ? 'missed' : 'spared';
    return [{ ply, square: piece.square, attackers, risk: chance(faces), outcome }];
  });
  const crownedAt = steps.findIndex(({ crowned }) => crowned?.side === side);
  return {
    card,
    dangers,
    survival: dangers.reduce((odds, { risk }) => odds * (1 - risk), 1),
    fellAt: dangers.find(({ outcome }) => outcome === 'taken')?.ply ?? null,
    crownedAt: crownedAt < 0 ? null : crownedAt,
  };
}
