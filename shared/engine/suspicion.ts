/** Whom a spectator would suspect as a game goes on, and the move that gave each card away. */
import { bySide, CARDS, type BySide, type Card } from '../rules/index.js';
import { beliefs, type Belief } from './belief.js';
import { lineOf, type PlayedGame } from './line.js';

export interface Suspect {
  readonly card: Card;
  readonly chance: number;
}

/** The turn that made a card the main suspect, with its chance before and after. */
export interface Giveaway {
  readonly ply: number;
  readonly before: number;
  readonly after: number;
}

export interface Suspicion {
  /** Before the first turn and after each. Null while no piece stands out, and once the side has crowned. */
  readonly suspects: readonly (Suspect | null)[];
  readonly giveaway: Giveaway | null;
}

/** The main suspect must lead the next by this much. */
const STANDS_OUT = 0.01;
/** A move gives a card away if it raises its chance by this much, to at least that. */
const GIVEAWAY = { rise: 0.1, chance: 0.25 };

function suspectOf(belief: Belief): Suspect | null {
  const [first, second] = CARDS.toSorted((a, b) => belief[b] - belief[a]) as [Card, Card];
  return belief[first] - belief[second] >= STANDS_OUT ? { card: first, chance: belief[first] } : null;
}

export function suspicions(game: PlayedGame): BySide<Suspicion> {
  const believed = beliefs(game);
  const { situations } = lineOf(game);
  return bySide((side) => {
    const suspects = believed.map((belief, ply) =>
      situations[ply]!.position.isCrowned(side) ? null : suspectOf(belief[side]),
    );
    const card = game.cards[side];
    const rises = suspects.slice(1).flatMap((suspect, ply): Giveaway[] => {
      if (!card || suspect?.card !== card) return [];
      const [before, after] = [believed[ply]![side][card], suspect.chance];
      return after >= GIVEAWAY.chance && after - before >= GIVEAWAY.rise ? [{ ply, before, after }] : [];
    });
    const [giveaway = null] = rises.toSorted((a, b) => b.after - b.before - (a.after - a.before));
    return { suspects, giveaway };
  });
}
