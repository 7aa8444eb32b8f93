/** Checks as much of the fairness proof as a record's tags allow. */
import type { Fairness } from '../fairness.js';
import { CARDS, SIDES, type Throw } from '../rules/index.js';
import type { ParsedGame } from './parsed-game.js';
import { cause, faultAt, type Fault } from './fault.js';
import { HEX_TAGS, SIDE_TAGS, type Header, type TagName } from './tags.js';

export interface ProofTags {
  /** Whether the record has any of a proof. */
  readonly claimed: boolean;
  readonly missing: readonly TagName[];
  readonly throwAt: ((ply: number) => Throw) | null;
}

export function checkProof(parsed: ParsedGame, header: Header, fairness: Fairness): ProofTags | Fault {
  const { hex, gameId, cards } = header;
  if (!HEX_TAGS.some((name) => hex[name])) return { claimed: false, missing: [], throwAt: null };
  const at = (name: TagName) => ({ line: parsed.tags.get(name)?.line ?? parsed.line });
  const missing: TagName[] = [];
  const need = (name: TagName, value: unknown = hex[name]) => value ?? missing.push(name);

  const { Seed: seed, SeedHash: seedHash, WhiteCommitment: white, BlackCommitment: black } = hex;
  need('GameId', gameId);
  need('Seed');
  need('SeedHash');
  if (seed && seedHash && fairness.seedHash(seed) !== seedHash) return faultAt(at('Seed'), cause('wrong-seed'));

  const ended = header.reason !== null || (header.score ?? '*') !== '*';
  for (const side of SIDES) {
    const names = SIDE_TAGS[side];
    const [stated, salt, commitment] = [cards[side], hex[names.salt], hex[names.commitment]];
    // A game can be aborted, or in a tournament forfeited, before a side has a card.
    const neverChose = ended && parsed.turns.length === 0 && !stated && !salt && !commitment;
    if (neverChose) continue;
    need(names.card, stated);
    need(names.salt);
    need(names.commitment);
    if (!gameId || !salt || !commitment) continue;
    // Trying every card tells a changed card from a changed salt.
    const card = [stated ?? [], CARDS]
      .flat()
      .find((one) => fairness.commitment(gameId, side, one, salt) === commitment);
    if (!card) return faultAt(at(names.salt), cause('wrong-salt', { salt: names.salt, commitment: names.commitment }));
    if (stated && stated !== card)
      return faultAt(at(names.card), cause('wrong-card', { tag: names.card, stated, card }));
  }

  const throwAt = seed && white && black ? (ply: number) => fairness.throwAt(seed, { white, black }, ply) : null;
  return { claimed: true, missing, throwAt };
}
