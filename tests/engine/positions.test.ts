import { describe, expect, test } from 'vitest';
import { Computer } from '../../shared/engine/computer.js';
import { beliefs } from '../../shared/engine/index.js';
import { LEVELS } from '../../shared/engine/levels.js';
import { seeded } from '../../shared/engine/random.js';
import { BOT_LEVELS } from '../../shared/protocol/constants.js';
import { CARDS, DICE_SETTINGS, Game, Position, UNKNOWN_CARDS, unwrap } from '../../shared/rules/index.js';
import { playGame } from '../../training/bot/play.js';
import { player } from '../../training/bot/players.js';
import { diagram } from '../support/diagram.js';
import { script } from '../support/scripts.js';
import { MATE_ON_F7 } from './support.js';

const SEEDS = [1, 2, 3];
const NODES = 5000;

/**
 * The moves of the side to move for each seed, after a joker unless `faces` are given. Its card is on the square `card`,
 * and `played` leads from `start` to the position.
 */
function choices(start, { card, level = 3, dice = 'pieces', faces = null, played = [], among, ...changes }) {
  const position = played.reduce((before, move) => before.after(move), start);
  const seat = { dice, start: Position.initial, side: position.turn, card: position.pieceAt(card).name };
  const computer = new Computer(seat);
  // As if the position had been played to, so that the pieces that are gone are suspects too.
  computer.game = Game.start({ dice, position: start, cards: UNKNOWN_CARDS });
  for (const move of played) computer.observe({ move, throw: null }, UNKNOWN_CARDS);
  const style = { ...LEVELS[level][dice], nodes: Math.min(NODES, LEVELS[level][dice].nodes), ...changes };
  const moves = among ?? position.moves(faces, dice);
  return SEEDS.map((seed) => computer.choose({ moves, throw: faces, random: seeded(seed) }, style));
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

  test.each(['b3', 'h4'])('of two attacked pawns, level 3 saves its hidden king on %s', (card) => {
    const position = diagram(`
      . . . . k . . .
      . . . p p p . .
      . . . . . . n .
      . . n . . . . .
      . . . . . . . P
      . P . . . . . .
      . . . P P P . .
      . . . . K N N .`);
    const faces = dice === 'off' ? null : ['b3', 'h4'].map((square) => position.pieceAt(square).name);
    for (const move of choices(position, { card, dice, faces })) {
      expect(move.startsWith(card) && !attacks(position.after(move), move.slice(2, 4)), move).toBe(true);
    }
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
});

test.each([0, 1000])(
  'with a budget of %i, it avoids a third repetition when ahead, and seeks one when behind',
  (nodes) => {
    const position = diagram(`
    . . . . . . . k
    . . . . . . p p
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    P P . . . . . .
    K Q R R . . . .`);
    const there = ['a2a3', 'h7h6', 'a3a2', 'h6h7'];
    const ahead = ['a2a3', 'h7h6', 'a3a4', 'h6h7', 'a4a3', 'h7h6', 'a3a4', 'h6h7'];
    const options = { dice: 'off', nodes };
    expect(choices(position, { ...options, card: 'b2', played: ahead, among: ['a4a3', 'c1c2'] })).not.toContain('a4a3');
    const behind = [...there, ...there.slice(0, 3)];
    expect(choices(position, { ...options, card: 'g7', played: behind })).toEqual(['h6h7', 'h6h7', 'h6h7']);
  },
);

describe('its belief', () => {
  const after = (moves, start) =>
    beliefs({ start, dice: 'off', cards: UNKNOWN_CARDS, turns: moves.map((move) => ({ move, throw: null })) }).at(-1);

  test('falls for a piece that is put in danger, and rises when one is taken out of it', () => {
    const offered = after(['e2e4', 'd7d5']).black;
    expect(offered.Pd).toBeLessThan(offered.Ph);
    const [attacked, rescued] = [[], ['d5d6']].map((more) => after(['a2a3', 'd7d5', 'e2e4', ...more]).black);
    expect(rescued.Pd).toBeGreaterThan(attacked.Pd);
  });

  test('in a set-up position suspects only the pieces on the board', () => {
    const { black } = after([], 'r3k3/7p/8/8/8/8/8/3K4 w - - 0 1');
    expect(Object.entries(black).filter(([, odds]) => odds > 0)).toEqual([
      ['Ra', 0.5],
      ['Ph', 0.5],
    ]);
  });

  test('adds up to 1, owes nothing to a card until a crowning shows it, and is then sure', () => {
    const game = script('both sides are crowned');
    const all = beliefs(game);
    expect(all).toHaveLength(game.turns.length + 1);
    for (const { white } of all) expect(CARDS.reduce((sum, card) => sum + white[card], 0)).toBeCloseTo(1, 9);
    expect(all.at(-1)).toMatchObject({ white: { [game.cards.white]: 1 }, black: { [game.cards.black]: 1 } });
    expect(beliefs({ ...game, cards: UNKNOWN_CARDS, turns: game.turns.slice(0, 10) })).toEqual(all.slice(0, 11));
  });

  test.each([
    ['b5', 'f5'],
    ['f5', 'b5'],
  ])('makes it take the pawn on %s rather than the one that walked up to %s', (kept, square) => {
    const position = unwrap(Position.fromFen('3k4/2ppp3/8/1p3p2/3N4/8/2PPP3/3K4 w - - 0 1'));
    const walk = [7, 6, 7, 6, 5].map((rank) => `${square[0]}${rank}`);
    const played = walk.flatMap((to, at) => ['pass', `${walk[at - 1] ?? square}${to}`]).slice(2);
    const start = position.apply('pass').apply(`${square}${walk[0]}`);
    const options = { card: 'd2', played, among: ['d4b5', 'd4f5'], nodes: 0, secrecy: 0 };
    expect(new Set(choices(start, options))).toEqual(new Set([`d4${kept}`]));
  });
});

test('the more it cares for secrecy, the less an observer suspects its card', async () => {
  const suspicion = async (secrecy) => {
    const one = await player(`level3:nodes=0:secrecy=${secrecy}`);
    const games = [1, 2, 3, 4, 5, 6].map((seed) => playGame({ white: one, black: one }, seed));
    return games.reduce((sum, game) => {
      const { white, black } = beliefs({ ...game, turns: game.turns.slice(0, 30) }).at(-1);
      return sum + white[game.cards.white] + black[game.cards.black];
    }, 0);
  };
  expect(await suspicion(0.05)).toBeLessThan(await suspicion(0));
});

test.each(DICE_SETTINGS)('with dice %s, level 3 mates a lone king with king, queen and rook', async (dice) => {
  const position = diagram(`
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . k . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    R . . Q K . . .`);
  const players = { white: await player('level3:nodes=10000'), black: await player('level3:nodes=2000') };
  const cards = { white: 'Ra', black: 'Pa' };
  expect(playGame(players, 1, { dice, position, cards })).toMatchObject({ score: 1, reason: 'checkmate' });
});
