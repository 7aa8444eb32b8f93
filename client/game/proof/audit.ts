/** Compares a finished game with what this browser saw of it, and then checks its record as `verify` would. */
import type { Fairness } from '../../../shared/fairness.js';
import { writePgn } from '../../../shared/record/pgn.js';
import type { View } from '../../../shared/protocol/index.js';
import { verifyRecord, type Fault } from '../../../shared/record/index.js';
import { SIDES, type BySide, type Card, type Side, type Turn } from '../../../shared/rules/index.js';

export interface Seen {
  readonly id: string;
  readonly seedHash: string;
  readonly commitments: BySide<string | null>;
  /** Each choice that this browser sent. */
  readonly drawn: readonly { readonly side: Side; readonly card: Card; readonly salt: string }[];
}

export type Mismatch =
  | { readonly what: 'seed' | 'own' | 'game' | 'withheld' }
  | { readonly what: 'card'; readonly side: Side }
  | { readonly what: 'record'; readonly fault: Fault };

export interface Audit {
  readonly mismatch: Mismatch | null;
  /** How many of the three hashes this browser had before the end. */
  readonly witnessed: 'all' | 'some' | 'none';
  /** Whether the viewer's own card and salt could be compared with what this browser drew. */
  readonly ownSalt: boolean;
}

export function audit(view: View, turns: readonly Turn[], seen: Seen | undefined, fairness: Fairness): Audit {
  const missed = SIDES.some((side) => view.proof.commitments[side] && !seen?.commitments[side]);
  return {
    mismatch: (seen && againstSeen(view, seen, fairness)) ?? againstRecord(view, turns, fairness),
    witnessed: seen ? (missed ? 'some' : 'all') : 'none',
    ownSalt: !!seen?.drawn.some(({ side }) => view.cards[side]),
  };
}

function againstSeen({ cards, proof }: View, seen: Seen, fairness: Fairness): Mismatch | null {
  if (!proof.seed) return { what: 'withheld' };
  if (fairness.seedHash(proof.seed) !== seen.seedHash) return { what: 'seed' };
  for (const side of SIDES) {
    const [card, salt, commitment] = [cards[side], proof.salts[side], seen.commitments[side]];
    const opened = card && salt && fairness.commitment(seen.id, side, card, salt);
    if (commitment && opened !== commitment) return { what: 'card', side };
    const sent = seen.drawn.filter((choice) => choice.side === side);
    const isOurs = sent.some((choice) => choice.card === card && choice.salt === salt);
    if (card && sent.length > 0 && !isOurs) return { what: 'own' };
  }
  return null;
}

function againstRecord(view: View, turns: readonly Turn[], fairness: Fairness): Mismatch | null {
  let record: string;
  try {
    record = writePgn({ ...view, log: { from: 0, turns } }, '?');
  } catch {
    // With the cards now shown, the moves that were played are not even legal.
    return { what: 'game' };
  }
  const [verdict] = verifyRecord(record, fairness);
  if (verdict && !verdict.ok) return { what: 'record', fault: verdict.fault };
  if (verdict?.game.proof !== 'proven') return { what: 'withheld' };
  return verdict.game.fen === view.fen ? null : { what: 'game' };
}
