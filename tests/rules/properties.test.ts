import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DICE_SETTINGS, engine, opponent, Position, replay, unwrap } from '../../shared/rules/index.js';
import { randomGame } from '../support/random.js';

const forRandomGames = (check) =>
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...DICE_SETTINGS), (seed, dice) => {
      const played = randomGame(seed, dice);
      check(replay(played.turns, played.cards), played);
    }),
    { seed: 1213, numRuns: 15, endOnFailure: true },
  );

/** RULES' table of captures, written apart from the move generator. */
function attacks(position, piece, target) {
  const [file, rank] = [0, 1].map((at) => piece.square.charCodeAt(at));
  const [files, ranks] = [target.charCodeAt(0) - file, target.charCodeAt(1) - rank];
  const [across, along] = [Math.abs(files), Math.abs(ranks)];
  if (piece.kind === 'pawn') return across === 1 && along === 1;
  if (piece.kind === 'knight') return across * along === 2;
  if (!((across === along && piece.kind !== 'rook') || (across * along === 0 && piece.kind !== 'bishop'))) return false;
  for (let step = 1; step < Math.max(across, along); step++) {
    if (position.pieceAt(String.fromCharCode(file + step * Math.sign(files), rank + step * Math.sign(ranks))))
      return false;
  }
  return true;
}

test('a FEN reads back as the same position, with the same moves', () => {
  forRandomGames((steps) => {
    for (const { after } of steps) {
      const read = unwrap(Position.fromFen(after.fen));
      expect([read.fen, read.moves().join()]).toEqual([after.fen, after.moves().join()]);
    }
  });
});

test("no move leaves one's own royal piece attacked", () => {
  forRandomGames((steps) => {
    for (const [ply, { before, move }] of steps.entries()) {
      for (const tried of before.inCheck || ply % 20 === 0 ? before.moves() : [move]) {
        const after = before.after(tried);
        const { square } = after.royal(before.turn);
        const enemies = after.pieces().filter(({ side }) => side === opponent(before.turn));
        expect(enemies.filter((piece) => attacks(after, piece, square))).toEqual([]);
      }
    }
  });
});

test('identities are conserved: a name leaves only by capture or with a mated king figure, and never changes hands', () => {
  const id = ({ side, name }) => `${side} ${name}`;
  forRandomGames((steps) => {
    for (const { before, after, move, piece, captured, crowned, castling } of steps) {
      const gone = [captured && id(captured), crowned && `${crowned.side} Ke`];
      const kept = before.pieces().filter((other) => !gone.includes(id(other)));
      expect(after.pieces().map(id).sort().join()).toBe(kept.map(id).sort().join());
      const moved = kept.filter(({ side, name, square }) => after.piece(side, name).square !== square);
      expect(moved.length).toBe(castling ? 2 : piece ? 1 : 0);
      if (piece && !castling) expect(after.piece(piece.side, piece.name).square).toBe(move.slice(2, 4));
    }
  });
});

test('every game ends, in the position that its log replays to', () => {
  forRandomGames((steps, { game }) => {
    expect(game.result).not.toBeNull();
    expect(game.moves()).toEqual([]);
    expect(steps.at(-1).after.fen).toBe(game.position.fen);
  });
});

test('`allows` and `hasMove` agree with the list of moves', () => {
  forRandomGames((steps, { game: { dice } }) => {
    for (const { before, throw: thrown } of steps.filter((_, ply) => ply % 5 === 0)) {
      const listed = before.moves(thrown, dice);
      const tried = [...before.moves(), 'a1a1', 'z9z9', 'e2', ''];
      expect(tried.filter((move) => before.allows(move, thrown, dice))).toEqual(listed);
      expect(before.hasMove(thrown, dice)).toBe(listed.length > 0);
    }
  });
});

test('two positions share a key just when their FENs differ at most in the counters', () => {
  const firstEqual = (values) => values.map((value) => values.indexOf(value));
  forRandomGames((steps) => {
    const positions = steps.map(({ after }) => after);
    expect(firstEqual(positions.map(({ key }) => key))).toEqual(
      firstEqual(positions.map(({ fen }) => fen.split(' ', 4).join(' '))),
    );
  });
});

test('unmaking any move restores the board', () => {
  const moves = new Int32Array(engine.MAX_MOVES);
  const state = (board) => JSON.stringify({ ...board, cells: board.cells.join() });
  forRandomGames((steps) => {
    for (const { before } of steps) {
      const board = before.toBoard();
      for (const move of moves.slice(0, engine.generateMoves(board, moves))) board.unmake(move, board.make(move));
      board.unpass(board.pass());
      expect(state(board)).toBe(state(before.toBoard()));
    }
  });
});
