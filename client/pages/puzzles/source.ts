/** Finds a puzzle by its id: in one part of the shipped ones, or among the player's own mistakes. */
import { factsOf } from '../../../shared/progress/facts.js';
import { partOf } from '../../../shared/puzzles/catalogue.js';
import { gameOf, type MovePuzzle, type Puzzle } from '../../../shared/puzzles/puzzle.js';
import { Position } from '../../../shared/rules/index.js';
import { facts } from '../../progress/progress.js';

/** A player's own mistake has no rating and no theme. */
export type PlayablePuzzle = Omit<MovePuzzle, 'rating'> & { readonly rating: number | null };

const PARTS = import.meta.glob<readonly Puzzle[]>('../../../shared/puzzles/data/part-*.json', { import: 'default' });

/** Undefined if there is no such puzzle. It rejects if the part can't be fetched. */
export async function shippedPuzzle(id: string): Promise<Puzzle | undefined> {
  const part = await PARTS[`../../../shared/puzzles/data/part-${partOf(id)}.json`]?.();
  return part?.find((puzzle) => puzzle.id === id);
}

/** Any program with the player's key can add a fact, so one that the rules don't bear out counts as none. */
export function ownPuzzle(id: string): PlayablePuzzle | undefined {
  const mistake = factsOf(facts.value, 'mistake').find((fact) => fact.id === id);
  if (!mistake || !Position.fromFen(mistake.fen).ok) return undefined;
  const allowed = gameOf(mistake).moves(mistake.throw);
  const isSound = mistake.accepted.length < allowed.length && mistake.accepted.every((move) => allowed.includes(move));
  return isSound ? { ...mistake, themes: [], rating: null } : undefined;
}
