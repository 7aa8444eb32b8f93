import { describe, expect, test } from 'vitest';
import { Game, Position, replay, unwrap, writeMove } from '../../shared/rules/index.js';
import { diagram } from '../support/diagram.js';

const cards = { white: 'Nb', black: 'Pe' };
const playAll = (game, ...moves) => moves.reduce((before, move) => unwrap(before.play(move)), game);
const movers = (moves) => [...new Set(moves.map((move) => move.slice(0, 2)))].sort();

describe('dice', () => {
  test('a face names that very piece, or with kinds every piece like it, and a joker names all', () => {
    expect(movers(Position.initial.moves(['Nb', 'Qd', 'Pf'], 'pieces'))).toEqual(['b1', 'f2']);
    expect(movers(Position.initial.moves(['Nb', 'Qd', 'Rh'], 'kinds'))).toEqual(['b1', 'g1']);
    expect(Position.initial.moves(['Ra', 'Qd', 'J'])).toEqual(Position.initial.moves());
  });

  test('a promoted pawn answers to its own face, or with kinds to that of its new kind', () => {
    const position = diagram(`
      . . . . . . . .
      P . . . . . . .
      . . . . . . . .
      . . . . . . . k
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .`)
      .after('a7a8n')
      .after('pass');
    expect(position.pieceAt('a8')).toMatchObject({ name: 'Pa', kind: 'knight' });
    expect(movers(position.moves(['Pa'], 'pieces'))).toEqual(['a8']);
    expect(position.moves(['Nb'], 'pieces')).toEqual([]);
    expect(position.moves(['Pa'], 'kinds')).toEqual([]);
    expect(movers(position.moves(['Nb'], 'kinds'))).toEqual(['a8']);
  });

  test("castling is the king's move", () => {
    const position = unwrap(Position.fromFen('r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1'));
    expect(position.moves(['Ke'])).toContain('e1h1');
    expect(position.moves(['Rh'])).not.toContain('e1h1');
  });

  test('a turn passes only when no named piece can move, and a pass ends the right to take en passant', () => {
    const game = Game.start({ cards, position: unwrap(Position.fromFen('7k/2P5/8/3pP3/8/8/8/1K6 w - d6 0 2')) });
    expect(game.play('pass', ['Pa', 'Pe', 'Rh']).error.code).toBe('must-move');
    expect(unwrap(game.play('pass', ['Ra', 'Bc', 'Rh'])).position.fen).toBe('7k/2P5/8/3pP3/8/8/8/1K6 b - - 0 2');
  });

  test('a throw is refused in check, with dice off, when missing, and when the dice lack its faces', () => {
    const checked = Game.start({ cards, position: unwrap(Position.fromFen('4r3/1k6/8/8/7p/8/8/4K3 w - - 0 1')) });
    const thrown = ['Pa', 'Pe', 'Rh'];
    expect(checked.play('e1d1', thrown).error.message).toBe('a player in check does not throw');
    expect(checked.play('e1d1').ok).toBe(true);
    expect(Game.start({ cards, dice: 'off' }).play('e2e4', thrown).error.message).toBe('the dice are off');
    expect(Game.start({ cards }).play('e2e4').error.message).toBe('this turn needs a throw');
    expect(Game.start({ cards }).play('e2e4', ['Pe', 'Pe', 'Pe']).error.code).toBe('bad-throw');
  });
});

describe('the hidden king', () => {
  const mateInOne = diagram(`
    . . . . . . . k
    p . . Q . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . K .`);
  const mated = (white, black) =>
    playAll(Game.start({ dice: 'off', cards: { white, black }, position: mateInOne }), 'd7g7');

  test('a checkmate takes the king figure off and crowns the card, which the Ke face then names', () => {
    const { position, result } = mated('Qd', 'Pa');
    expect([position.fen, result]).toEqual(['8/p*5Q1/8/8/8/8/8/6K1 b - - 0 1', null]);
    for (const dice of ['pieces', 'kinds']) expect(movers(position.moves(['Ke'], dice))).toEqual(['a7']);
  });

  test("with that card captured its owner is beaten, and the other's card decides between a win and a draw", () => {
    expect(mated('Qd', 'Ra').result).toEqual({ score: '1-0', reason: 'checkmate' });
    expect(mated('Ra', 'Ra').result).toEqual({ score: '1/2-1/2', reason: 'both-kings-dead' });
  });

  test('a turn is repeated as it was recorded, whatever has been tried from the same game', () => {
    const game = Game.start({ dice: 'off', cards: { white: 'Qd', black: 'Pa' }, position: mateInOne });
    for (const [move, crowned] of [
      ['d7g7', true],
      ['d7g7', false],
      ['d7d6', false],
    ]) {
      expect(playAll(game, 'd7g7').position.isCrowned('black')).toBe(true);
      const after = game.repeat(move, crowned).position;
      expect([after.piece('white', 'Qd').square, after.isCrowned('black')]).toEqual([move.slice(2), crowned]);
    }
  });

  test('the king figure can not be a card', () => {
    expect(() => Game.start({ cards: { ...cards, white: 'Ke' } })).toThrow("white's card must be one of");
  });
});

test('a game is a value: playing on leaves it as it was, repetitions included', () => {
  const shuffle = ['b1c3', 'b8c6', 'c3b1', 'c6b8'];
  const twice = playAll(Game.start({ cards, dice: 'off' }), ...shuffle);
  const over = playAll(twice, ...shuffle);
  expect(over.result).toEqual({ score: '1/2-1/2', reason: 'repetition' });
  expect(over.play('e2e4').error.code).toBe('game-over');
  expect([twice.result, twice.ply, playAll(twice, 'e2e4').result]).toEqual([null, 4, null]);
});

test("an enemy piece's reach is what it could play on its turn", () => {
  expect(Position.initial.reach('b8').sort()).toEqual(['b8a6', 'b8c6']);
  expect(Position.initial.reach('e4')).toEqual([]);
});

test.each([
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'e2e4 pass b1c3', 'e2-e4 -- Nb1-c3'],
  ['r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1', 'e1h1 e8a8', 'O-O O-O-O'],
  ['r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1', 'e1g1 e8c8', 'Ke1-g1 Ke8-c8'],
  ['7k/2P5/8/3pP3/8/8/8/1K6 w - d6 0 2', 'c7d6 pass d6d7 pass d7c8r', 'c7xd6 -- d6-d7 -- d7-c8=R+'],
  ['7k/p2Q4/8/8/8/8/8/6K1 w - - 0 1', 'd7g7', 'Qd7-g7#'],
])('from %s, %s is written %s', (fen, moves, written) => {
  const turns = moves.split(' ').map((move) => ({ move, throw: null }));
  const steps = replay(turns, { white: 'Qd', black: 'Pa' }, unwrap(Position.fromFen(fen)));
  expect(steps.map((step) => writeMove(step)).join(' ')).toBe(written);
});
