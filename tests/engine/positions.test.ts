import { describe, expect, test } from 'vitest';
import { GameTracker } from '../../shared/engine/game-tracker.js';
import { seeded } from '../../shared/engine/random.js';
import { search } from '../../shared/engine/think.js';
import { LEVELS } from '../../shared/engine/levels.js';
import { BOT_LEVELS } from '../../shared/protocol/constants.js';
import { DICE_SETTINGS, NAMES, Position, unwrap } from '../../shared/rules/index.js';
import { baseline } from '../../training/bot/baseline.js';
import { playGame } from '../../training/bot/play.js';
import { diagram } from '../support/diagram.js';
import { MATE_ON_F7 } from './support.js';

const SEEDS = [1, 2, 3];
const NODES = 5000;

const styleOf = (level) => ({ ...LEVELS[level], nodes: Math.min(NODES, LEVELS[level].nodes) });

/** The moves of the side to move for each seed, after a joker unless `faces` are given. Its card is on `card`. */
function choices(position, { card, level = 3, dice = 'pieces', faces = null }) {
  const { name } = position.pieceAt(card);
  return SEEDS.map((seed) => {
    const tracker = new GameTracker(dice, position.turn, position);
    // As if the position had been played to, so that the pieces that are gone are suspects too.
    tracker.cardOdds.set(new GameTracker(dice, position.turn).cardOdds);
    const moves = position.moves(faces, dice);
    return search({ tracker, secret: { card: name, decoy: name }, moves, random: seeded(seed) }, styleOf(level)).move;
  });
}

const isMate = (position) => position.inCheck && !position.canMove;
const canMate = (position) => position.moves().some((move) => isMate(position.after(move)));
const attacks = (position, square) => position.moves().some((move) => position.captures(move)?.square === square);

describe.each(DICE_SETTINGS)('with dice %s', (dice) => {
  test.each(BOT_LEVELS)('level %s mates in one, rather than take a queen', (level) => {
    expect(choices(MATE_ON_F7, { card: 'c2', level, dice })).toEqual(['g5f7', 'g5f7', 'g5f7']);
  });

  test('level 3 sees its crowning coming, and prevents it rather than take a bishop', () => {
    const position = diagram(`
      . k . . . . . .
      . p p . . . . .
      . . . . . . . .
      . . . . . b . .
      . . . . P . n .
      . . . . . . . .
      P . . . . . P P
      . . . . . . R K`);
    expect(canMate(position.after('e4f5'))).toBe(true);
    for (const move of choices(position, { card: 'a2', dice })) expect(canMate(position.after(move))).toBe(false);
  });

  test('level 3 takes its attacked hidden king to safety, and leaves a knight to its fate', () => {
    const position = diagram(`
      . . . . k . . .
      . . . p p p . .
      . . . . . . . .
      . . n . . . p .
      . . . . . . . N
      . P . . . . . .
      . . . P P P . .
      . . . . K . . .`);
    const saves = (move, from) => move.startsWith(from) && !attacks(position.after(move), move.slice(2, 4));
    const faces = dice === 'off' ? null : [position.pieceAt('b3').name, position.pieceAt('h4').name];
    for (const move of choices(position, { card: 'b3', dice, faces })) expect(saves(move, 'b3'), move).toBe(true);
    // With another card, the knight comes first.
    for (const move of choices(position, { card: 'e2', dice, faces })) expect(saves(move, 'h4'), move).toBe(true);
  });
});

describe('it knows what the cards make of a mate', () => {
  const position = diagram(`
    . . . . . r . k
    . . . . . . p n
    . . . . . . r N
    . . . . . . . .
    . . Q . . . . .
    . . . . . . . .
    P P . . . . . .
    K . . . . . . .`);

  test('it gives up its queen for one, unless she is its card and the mate would only draw', () => {
    const options = { dice: 'off' };
    expect(choices(position, { card: 'a2', ...options })).toEqual(['c4g8', 'c4g8', 'c4g8']);
    expect(choices(position, { card: 'c4', ...options })).not.toContain('c4g8');
  });

  test('a mate is worth the less, the likelier it is to end in a crowning', () => {
    const before = position.after('c4g8').after('f8g8');
    const worthWhenSuspecting = (name) => {
      const tracker = new GameTracker('off', 'white', before);
      tracker.cardOdds.fill(0)[NAMES.indexOf(name)] = 1;
      const request = { tracker, secret: { card: 'Pa', decoy: 'Pa' }, moves: ['h6f7'], random: seeded(1) };
      return search(request, styleOf(3)).value;
    };
    expect(worthWhenSuspecting(before.pieceAt('g8').name)).toBeLessThan(worthWhenSuspecting('Qd') - 3);
  });
});

describe("it weighs which piece is the enemy's hidden king", () => {
  test('a piece put in danger becomes less of a suspect, and one taken out of it more', () => {
    const tracker = new GameTracker('off', 'white');
    for (const move of ['e2e4', 'd7d5', 'f1b5', 'c7c6', 'a2a3', 'd5d6']) tracker.observe({ move, throw: null }, {});
    const [left, untouched] = ['Pc', 'Ph'].map((name) => tracker.cardOdds[NAMES.indexOf(name)]);
    expect(left).toBeLessThan(untouched);

    const rescuing = new GameTracker('off', 'white');
    for (const move of ['e2e4', 'd7d6', 'e4e5', 'd6d7']) rescuing.observe({ move, throw: null }, {});
    expect(rescuing.cardOdds[NAMES.indexOf('Pd')]).toBeGreaterThan(untouched);
  });

  test('in a set-up position only the pieces on the board are suspects', () => {
    const start = unwrap(Position.fromFen('r3k3/7p/8/8/8/8/8/3K4 w - - 0 1'));
    const { cardOdds } = new GameTracker('off', 'white', start);
    expect(NAMES.filter((_, name) => cardOdds[name] > 0)).toEqual(['Ra', 'Ph']);
  });

  test.each(['b5', 'f5'])('of two equal captures it takes the suspect, on %s', (square) => {
    const position = diagram(`
      . . . . . . k .
      . . . . . p p p
      . . . . . . . .
      . p . . . p . .
      . . . N . . . .
      . . . . . . . .
      P P P . . . . .
      . K . . . . . .`);
    const tracker = new GameTracker('pieces', 'white', position);
    tracker.cardOdds[NAMES.indexOf(position.pieceAt(square).name)] = 10;
    const request = { tracker, secret: { card: 'Pa', decoy: 'Pa' }, moves: ['d4b5', 'd4f5'], random: seeded(1) };
    expect(search(request, styleOf(3)).move).toBe(`d4${square}`);
  });
});

describe('with dice off, level 3 mates a lone king with king, queen and rook, the rook being its card', () => {
  const position = diagram(`
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . k . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    R . . Q K . . .`);
  const attacker = (request) => search(request, { ...LEVELS[3], nodes: 20_000 });
  test.each([
    ['itself', (request) => search(request, { ...LEVELS[3], nodes: 5000 })],
    ['four plies of alpha-beta', (request) => baseline(request, 4)],
  ])('against %s', (_, defender) => {
    const cards = { white: 'Ra', black: 'Pa' };
    const { result } = playGame({ white: attacker, black: defender }, 1, { dice: 'off', position, cards });
    expect(result).toEqual({ score: '1-0', reason: 'checkmate' });
  });
});
