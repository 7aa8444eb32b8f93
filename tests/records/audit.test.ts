import { describe, expect, test } from 'vitest';
import { audit } from '../../client/game/proof/audit.js';
import { fairness } from '../../client/game/proof/hashes.js';
import { win } from '../../shared/rules/index.js';
import { crowningsOf } from '../support/scripts.js';
import { provenGame } from './support.js';

// The games are made with Node's hashes and checked with the browser's.
const { turns, ...game } = provenGame(2, 'pieces', 20);
const view = {
  ...game,
  you: 'white',
  date: '2030-01-01',
  players: {},
  crownedAt: crowningsOf(turns, game.cards),
  result: win('white', 'resignation'),
};
const { seedHash, commitments, salts } = game.proof;
const seen = {
  id: game.id,
  seedHash,
  commitments,
  drawn: [{ side: 'white', card: game.cards.white, salt: salts.white }],
};
const OTHER = 'f'.repeat(64);

const check = (changes, witnessed = seen, played = turns) =>
  audit({ ...view, ...changes }, played, witnessed, fairness);
const withProof = (changes) => ({ proof: { ...game.proof, ...changes } });

test('an honest game passes, and the audit says how much the browser saw itself', () => {
  expect(check({})).toEqual({ mismatch: null, witnessed: 'all', ownSalt: true });
  expect(check({}, { ...seen, drawn: [] })).toEqual({ mismatch: null, witnessed: 'all', ownSalt: false });
  expect(check({}, { ...seen, commitments: { ...commitments, black: null } })).toMatchObject({ witnessed: 'some' });
  expect(audit(view, turns, undefined, fairness)).toEqual({ mismatch: null, witnessed: 'none', ownSalt: false });
});

describe('the browser catches a server that', () => {
  test('shows another seed with a hash to fit', () => {
    expect(check(withProof({ seed: OTHER, seedHash: fairness.seedHash(OTHER) })).mismatch).toEqual({ what: 'seed' });
  });

  test('swaps a card, with a commitment to fit', () => {
    const black = game.cards.black === 'Pa' ? 'Pb' : 'Pa';
    const forged = withProof({
      commitments: { ...commitments, black: fairness.commitment(game.id, 'black', black, salts.black) },
    });
    expect(check({ ...forged, cards: { ...game.cards, black } }).mismatch).toEqual({ what: 'card', side: 'black' });
  });

  test("used a salt of its own in place of the player's", () => {
    expect(check({}, { ...seen, drawn: [{ side: 'white', card: game.cards.white, salt: OTHER }] }).mismatch).toEqual({
      what: 'own',
    });
  });

  test('changed a throw', () => {
    const loaded = turns.with(0, { ...turns[0], throw: ['J', 'Ke', 'J'] });
    expect(check({}, seen, loaded).mismatch).toMatchObject({ what: 'record', fault: { code: 'wrong-throw', move: 1 } });
  });

  test('keeps the seed or a salt to itself', () => {
    expect(check(withProof({ seed: null })).mismatch).toEqual({ what: 'withheld' });
    expect(check(withProof({ salts: { ...salts, black: null } })).mismatch).toEqual({ what: 'card', side: 'black' });
  });

  test('claims a checkmate or a position that the moves do not give', () => {
    expect(check({ result: win('white', 'checkmate') }).mismatch).toMatchObject({ fault: { code: 'not-ended' } });
    expect(check({ fen: provenGame(2, 'pieces', 10).fen }).mismatch).toEqual({ what: 'game' });
  });
});
