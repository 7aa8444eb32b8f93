/** A review's turns, and what they add up to. All values are in points of expected score, a win being 1. */
import { opponent, SIDES, type BySide, type Move, type Side } from '../rules/index.js';
import type { Reason } from './reasons.js';
import type { HiddenKingStory } from './story.js';

/** Both go by what the player could know: their own card, and not the other. */
export interface Judgement {
  /** The best move that the throw allowed, or `pass`. */
  readonly best: Move;
  /** How much worse the move was than `best`; 0 or more. */
  readonly loss: number;
}

export interface ReviewedTurn extends Judgement {
  readonly move: Move;
  /** How much better the throw was for its player than the mean of all 216; 0 where none was made. */
  readonly luck: number;
  /** The rest of the change in its player's chances: chance after − chance before = luck − loss + unseen. */
  readonly unseen: number;
  /** Whether `unseen` is as large as a mistake, and comes mostly from the card that the player didn't know. */
  readonly byCards: boolean;
  /** White's expected score after the turn, with both cards known. */
  readonly chance: number;
  /** Only a mistake has one. */
  readonly reason?: Reason;
}

export interface Totals {
  /** What the dice gave this side: the luck of its own throws less that of the other's. */
  readonly luck: number;
  /** What its moves gave away, in all and by turn. */
  readonly loss: number;
  readonly meanLoss: number;
  /** The plies of its mistakes, in order. */
  readonly mistakes: readonly number[];
}

export interface Moment {
  readonly type: 'mistake' | 'luck' | 'fall' | 'crowning';
  /** The turn's place in `turns`. */
  readonly ply: number;
  /** Who moved or threw; for a fall or a crowning, whose hidden king it was. */
  readonly side: Side;
  /**
   * A mistake's loss, or a throw's luck, below 0 if it was bad. For a fall or a crowning, how the turn changed that side's
   * expected score, less what other moments count of that turn.
   */
  readonly points: number;
}

/** A move that loses this much is a mistake. Smaller differences are within the engine's own error. */
export const MISTAKE = 0.05;
export const NOTABLE_LUCK = 0.04;
/** How many of each side's mistakes, and of the throws, count as moments. */
const FEW = 3;

export const sideAt = (ply: number, first: Side): Side => (ply % 2 === 0 ? first : opponent(first));

export function totalsOf(turns: readonly ReviewedTurn[], first: Side, side: Side): Totals {
  const own = turns.flatMap(({ loss }, ply) => (sideAt(ply, first) === side ? [{ loss, ply }] : []));
  const loss = own.reduce((sum, turn) => sum + turn.loss, 0);
  return {
    luck: turns.reduce((sum, { luck }, ply) => sum + (sideAt(ply, first) === side ? luck : -luck), 0),
    loss,
    meanLoss: loss / Math.max(1, own.length),
    mistakes: own.filter((turn) => turn.loss >= MISTAKE).map(({ ply }) => ply),
  };
}

export function momentsOf(
  turns: readonly ReviewedTurn[],
  first: Side,
  hiddenKings: BySide<HiddenKingStory | null>,
  initialChance: number,
): Moment[] {
  const each = (type: Moment['type'], field: 'loss' | 'luck', least: number): Moment[] =>
    turns
      .map((turn, ply) => ({ type, ply, side: sideAt(ply, first), points: turn[field] }))
      .filter(({ points }) => Math.abs(points) >= least)
      .sort((a, b) => Math.abs(b.points) - Math.abs(a.points));
  const mistakes = each('mistake', 'loss', MISTAKE);
  const moments = [
    ...each('luck', 'luck', NOTABLE_LUCK).slice(0, FEW),
    ...SIDES.flatMap((side) => mistakes.filter((moment) => moment.side === side).slice(0, FEW)),
  ];
  const forWhite = ({ type, side, points }: Moment) =>
    (side === 'white' ? 1 : -1) * (type === 'mistake' ? -points : points);
  const addEvent = (type: Moment['type'], side: Side, ply: number | null = null) => {
    if (ply === null) return;
    const counted = moments.reduce((sum, moment) => sum + (moment.ply === ply ? forWhite(moment) : 0), 0);
    const rest = turns[ply]!.chance - (turns[ply - 1]?.chance ?? initialChance) - counted;
    moments.push({ type, ply, side, points: side === 'white' ? rest : -rest });
  };
  for (const side of SIDES) addEvent('fall', side, hiddenKings[side]?.fellAt);
  for (const side of SIDES) addEvent('crowning', side, hiddenKings[side]?.crownedAt);
  return moments.sort((a, b) => a.ply - b.ply);
}
