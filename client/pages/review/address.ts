/** The review's own address, and those that lead on from it. */
import { useEffect } from 'preact/hooks';
import { opponent, SIDES, type Position, type Side } from '../../../shared/rules/index.js';
import { page } from '../../platform/router.js';
import type { ReviewedGame } from './source.js';

/** Safari throws when the address changes too often, as it would under a held key. */
const DEBOUNCE_MS = 350;

const fragment = () => new URLSearchParams(location.hash.slice(1));

export function readAddress() {
  const given = fragment();
  const ply = given.get('ply') ?? '';
  return {
    id: given.get('game'),
    pgn: given.get('pgn'),
    side: SIDES.find((side) => side === given.get('side')) ?? null,
    ply: /^\d+$/.test(ply) ? Number(ply) : null,
  };
}
export type Address = ReturnType<typeof readAddress>;

/** Keeps the side and the turn in the address, for a reload and for the way back. Returns a function that does so at once. */
export function usePlaceInAddress(side: Side, ply: number): () => void {
  const write = () => {
    const now = fragment();
    now.set('side', side);
    now.set('ply', String(ply));
    history.replaceState(history.state, '', `${location.pathname}${location.search}#${now}`);
  };
  useEffect(() => {
    const here = location.href;
    const timer = setTimeout(() => location.href === here && write(), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [side, ply]);
  return write;
}

/** Whether a page of this site led here. It is kept with the history entry, as coming back from a later page looks the same. */
export function wasLedHere(): boolean {
  if (history.state === null) history.replaceState(page.peek()?.from !== undefined, '');
  return history.state === true;
}

export const analysisPath = ({ pgn }: ReviewedGame, ply: number): string =>
  `/analysis#${new URLSearchParams({ pgn, ply: String(ply) })}`;

/** A practice game from a position, with the same cards and, if the computer was the opponent, the same level. */
export function practicePath({ dice, cards, players }: ReviewedGame, position: Position, side: Side): string {
  const given = new URLSearchParams({ fen: position.fenWithNames, side, dice });
  for (const owner of SIDES) if (cards[owner]) given.set(owner, cards[owner]);
  const level = players[opponent(side)]?.bot;
  if (level) given.set('level', String(level));
  return `/practice#${given}`;
}
