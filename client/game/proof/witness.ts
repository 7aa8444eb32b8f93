/** What this browser saw of each game's proof before the end. It is kept across reloads, and never overwritten. */
import type { View } from '../../../shared/protocol/index.js';
import { bySide, type Card, type Side } from '../../../shared/rules/index.js';
import { stored } from '../../platform/storage.js';
import { randomHex } from '../../platform/random.js';
import type { Seen } from './audit.js';

const GAMES_KEPT = 200;

const isSeen = (item: Partial<Seen> | null) => typeof item?.seedHash === 'string' && item.commitments && item.drawn;
const games = stored<readonly Seen[]>('seen', [], (value) => Array.isArray(value) && value.every(isSeen));

export const seenIn = (id: string): Seen | undefined => games.peek().find((game) => game.id === id);

function save(seen: Seen): void {
  games.value = [seen, ...games.peek().filter(({ id }) => id !== seen.id)].slice(0, GAMES_KEPT);
}

/** Stores the seed's hash and the commitments, the first time that a view shows each. */
export function witness({ id, result, proof }: View): void {
  const old = seenIn(id);
  const commitments = bySide((side) => old?.commitments[side] ?? proof.commitments[side]);
  if (result || (old?.commitments.white === commitments.white && old.commitments.black === commitments.black)) return;
  save({ id, seedHash: proof.seedHash, drawn: [], ...old, commitments });
}

/** A card with a fresh salt, stored before it is sent, since the answer may never come. */
export function saltedChoice(id: string, side: Side, card: Card): { card: Card; salt: string } {
  const choice = { card, salt: randomHex() };
  const old = seenIn(id);
  if (old) save({ ...old, drawn: [...old.drawn, { side, ...choice }] });
  return choice;
}
