import { describe, expect, test } from 'vitest';
import { INITIAL_FEN } from '../../shared/rules/index.js';
import { command } from '../support/command.js';
import { script } from '../support/scripts.js';
import { eachMove, exported, movesOf, provenGame, read, refusal } from './support.js';

const SIGNS = [...'±∓⩱⩲∞□→↑⇆⇄⨀⊙○⟳↻∆Δ△▽⌓⊕⨁⊥≤≥≈⟪⟫⇔⇗⊞⯹²³µ÷©™‼⁇⁈⁉'];
const MARKS = [...SIGNS, ...'N TN !N !?N N! ! ?? !? += =+ +/- -/+ +- -+ = =/∞ ∞/= ~ $146 (!) (=) [#]'.split(' ')];

test('verify skips the mark of a novelty', async () => {
  expect(await command(['verify', '-'], { input: '1. e2-e4 a7-a6 2. Ng1-f3 N b7-b6 *' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('FEN: rnbqkbnr/2pppppp/pp6/8/4P3/5N2/PPPP1PPP/RNBQKB1R w'),
  });
});

describe('a game is the same with each move', () => {
  const games = [provenGame(7, 'off', 120), provenGame(1, 'pieces', 60), script('a promoted pawn is crowned')];
  const expectSame = (change) => {
    for (const game of games) expect(read(eachMove(change)(exported(game))).turns).toEqual(game.turns);
  };

  test.each([...MARKS, 'RR', 'zz', '<', 'dbl ch', '(D)'])('followed by %s', (mark) => {
    expectSame((move) => `${move} ${mark}`);
    expectSame((move) => `${move}\n${mark}\n`);
  });

  test("followed by a diagram's D, wherever that can't be a promotion", () => {
    expectSame((move) => (/^[a-h].*[18]$/.test(move) ? move : `${move} D`));
  });

  test.each(MARKS)('touched by %s', (mark) => expectSame((move) => move + mark));

  test.each(['⌓', '≤', '△', 'RR '])('after %s', (mark) => expectSame((move) => mark + move));
});

test.each([
  ['1. e4 N e5', 'e7e5'],
  ['1. e4 N\ne5', 'e7e5'],
  ['1. e4 N Nf6', 'g8f6'],
  ['1. e4 N g8-f6', 'g8f6'],
  ['1. e4 N b7 - b6', 'b7b6'],
  ['1. e4 e5 2. N f3', 'g1f3'],
  ['1. e4 e5 2. Nf3 Nf6 3. Bc4 N e4', 'f6e4'],
  ['1. e4 e5 2. Cf3 a5 3. a4 D h4', 'd8h4'],
  ['1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-ON', 'e1h1'],
  ['1. a4 h5 2. a4a5 h4 3. a5a6 h3 4. a6xb7 h3xg2 5. b7xa8 N', 'b7a8n'],
  ['1. a4 h5 2. a4a5 h4 3. a5a6 h3 4. a6xb7 h3xg2 5. b7xa8N', 'b7a8n'],
  ['1. a4 h5 2. a4a5 h4 3. a5a6 h3 4. a6xb7 h3xg2 5. b7xa8=Q N', 'b7a8q'],
])('the position tells a mark from a piece in %j', (text, last) => {
  expect(movesOf(text).at(-1)).toBe(last);
});

test('a letter that gives one move as a mark and another as a piece is refused', () => {
  expect(refusal('1. e4 e5 2. Cf3 a5 3. a4 D e7')).toContain('move 3, D: this is not a move');
});

test('a wrong move after a mark is blamed as it was written', () => {
  expect(refusal('1. e2-e4 N b7-b3')).toContain('move 1, b7-b3: this is not a legal move');
});

describe('a FEN tag', () => {
  const [board] = INITIAL_FEN.split(' ');
  const withFen = (fen) => `[SetUp "1"]\n[FEN "${fen}"]\n\n1. e4 *`;

  test('without its counters is the start for verify', async () => {
    expect(await command(['verify', '-'], { input: withFen(`${board} w KQkq -`) })).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  test.each(['', ' w', ' w KQkq', ' w KQkq - 0', ' w KQkq - 0 0', ' w kqKQ – 0 1', ' w HAha - 0 1', '_w_KQkq_-_0_1'])(
    'with the first board and %j is the start',
    (rest) => expect(movesOf(withFen(board + rest))).toEqual(['e2e4']),
  );

  test.each([' b KQkq - 0 1', ' w - - 0 1', ' w KQk - 0 1', ' w KQkq - 9 5'])(
    'with the first board and %j is another position',
    (rest) => expect(read(`[FEN "${board}${rest}"] *`).start).toContain(board + rest),
  );

  test.each([' w KKkq -', ' w KQkq e6', '/8 w KQkq -'])('with the first board and %j is refused', (rest) =>
    expect(refusal(withFen(board + rest))).toContain('the FEN tag'),
  );
});
