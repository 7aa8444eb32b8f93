import { describe, expect, test } from 'vitest';
// The built package, by its public name: the test runner's own module loading would slow perft tenfold.
import { Game, perft, Position, unwrap } from 'rey-oculto/rules';
import games from '../vectors/games.json';
import perfts from '../vectors/perft.json';
import positions from '../vectors/positions.json';

describe('positions', () => {
  test.each(positions)('$fen', ({ fen, moves }) => {
    const position = unwrap(Position.fromFen(fen));
    expect(position.moves().sort().join(' ')).toBe(moves);
    expect(position.fen).toBe(fen);
  });
});

describe('perft', () => {
  test.each(perfts)('$fen', ({ fen, nodes }) => {
    const position = unwrap(Position.fromFen(fen));
    expect(nodes.map((_, index) => perft(position, index + 1))).toEqual(nodes);
  });
});

describe('games', () => {
  test.each(games)('$about', ({ dice, cards, turns, fen, result }) => {
    let game = Game.start({ dice, cards });
    for (const turn of turns) {
      const [move, ...faces] = turn.split(' ');
      game = unwrap(game.play(move, faces.length > 0 ? faces : null));
    }
    expect(game.position.fen).toBe(fen);
    expect(game.result).toEqual(result);
  });
});
