import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INITIAL_FEN, NAMES, Position, unwrap } from '../../shared/rules/index.js';
import positions from '../vectors/positions.json';

test.each([
  ['', 'fields', 'but this has 0'],
  ['k7/8/8/8/8/8/8/1K6 w - - 0', 'fields', 'but this has 5'],
  ['k7/8/8/8/8/8/1K6 w - - 0 1', 'board', '8 ranks, but has 7'],
  ['k7/8/8/8/7/8/8/1K6 w - - 0 1', 'board', 'rank 4 needs 8 squares, but has 7'],
  ['k7/8/8/8/8/8/8/1K5X w - - 0 1', 'board', '"X" on rank 1'],
  ['k*7/8/8/8/8/8/8/1K6 w - - 0 1', 'board', 'the * on rank 8'],
  ['8/8/8/8/8/8/8/1K6 w - - 0 1', 'pieces', 'Black needs one king or one crowned piece, but has 0'],
  ['k7/8/8/8/8/8/8/1K4N*1 w - - 0 1', 'pieces', 'White needs one king or one crowned piece, but has 2'],
  ['k6P/8/8/8/8/8/8/1K6 w - - 0 1', 'pieces', 'would have promoted'],
  ['k7/8/8/8/8/PPPPPPPP/PPPPPPPP/1K6 w - - 0 1', 'pieces', 'White has 17 pieces'],
  ['k7/8/8/8/8/8/8/1K6 x - - 0 1', 'turn', 'w or b'],
  ['k7/8/8/8/8/8/8/K7 w - - 0 1', 'check', 'Black is in check but is not to move'],
  ['k7/8/8/8/8/8/8/1K6 w X - 0 1', 'castling', 'letters from KQkq'],
  ['4k3/8/8/8/8/P7/PPPPPPPP/3K4 w - - 0 1', 'pawns', 'White has 9 pawns'],
  ['qq2k3/pppppppp/8/8/8/8/8/3K4 w - - 0 1', 'pawns', 'Black has 8 pawns and 1 promoted piece'],
  ['4k3/8/8/8/8/8/PPPPPPPP/RNBQN*BNR w - - 0 1', 'pawns', 'White has 8 pawns and 1 promoted piece'],
  ['k7/8/8/8/8/8/8/1K6 w - e3 0 1', 'en-passant', 'on rank 6'],
  ['k7/8/8/8/8/8/8/1K6 w - e6 0 1', 'en-passant', 'no pawn can just have double-stepped'],
  ['8/8/8/3Pp*3/8/8/8/1K6 w - e6 0 1', 'en-passant', 'a crowned pawn'],
  ['k7/8/8/8/8/8/8/1K6 w - - -1 1', 'counters', 'fifty-move count'],
  ['k7/8/8/8/8/8/8/1K6 w - - 0 x', 'counters', 'move number'],
])('"%s" is refused with its cause', (fen, code, cause) => {
  expect(Position.fromFen(fen).error).toEqual({ code, message: expect.stringContaining(cause) });
});

test('loose spacing, missing counters and an en passant square with no pawn beside it are read', () => {
  const { fen } = unwrap(Position.fromFen(' rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR\tb  KQkq e3\r\n'));
  expect(fen).toBe('rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1');
});

const ROOKS = 'r3k2r/pppppppp/8/8/8/8/PPPPPPPP';

test.each([
  ['R3K2R w HAha - 0 1', 'R3K2R w KQkq - 0 1'],
  ['R3K2R w K--q - 0 1', 'R3K2R w Kq - 0 1'],
  ['R3K1R1 w KQkq - 0 1', 'R3K1R1 w Qkq - 0 1'],
  ['R3K1R1 w GAha - 0 1', 'R3K1R1 w Qkq - 0 1'],
  ['R2K3R w KQ - 0 1', 'R2K3R w - - 0 1'],
  ['R3K2R w KQkq - 0 0', 'R3K2R w KQkq - 0 1'],
  ['R3K2R_w_KQkq_-_0_1', 'R3K2R w KQkq - 0 1'],
  ['R3K2R w – — 0 1', 'R3K2R w - - 0 1'],
])('…/%s, as an editor writes it, is read as …/%s', (written, meant) => {
  expect(unwrap(Position.fromFen(`${ROOKS}/${written}`)).fen).toBe(`${ROOKS}/${meant}`);
});

test('the pieces of a FEN get their own names at the start, and distinct ones anywhere', () => {
  const start = unwrap(Position.fromFen(INITIAL_FEN)).pieces();
  expect(start.slice(0, 16).map(({ name }) => name)).toEqual(NAMES);
  for (const { fen } of positions) {
    const names = unwrap(Position.fromFen(fen))
      .pieces()
      .map(({ side, name }) => side + name);
    expect(new Set(names).size).toBe(names.length);
  }
});

test('a damaged FEN gives a refusal or a position whose moves lead to FENs that can be read', () => {
  const damage = fc.tuple(fc.constantFrom(...positions), fc.nat(70), fc.constantFrom(...'pPkKqn*/1890 -we', ''));
  fc.assert(
    fc.property(damage, ([{ fen }, at, character]) => {
      const read = Position.fromFen(fen.slice(0, at) + character + fen.slice(at + 1));
      if (!read.ok) return read.error.message.length > 0;
      return read.value.moves().every((move) => Position.fromFen(read.value.after(move).fenWithNames).ok);
    }),
    { seed: 1213, numRuns: 500 },
  );
});
