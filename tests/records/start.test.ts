/** Records that start from a FEN. */
import { describe, expect, test } from 'vitest';
import { addTurns, closeMoves, NO_MOVES, writePgn, writeTags } from '../../shared/record/pgn.js';
import { bySide, Game, PASS, Position, replay, THROWS, unwrap } from '../../shared/rules/index.js';
import { command } from '../support/command.js';
import { picker } from '../support/random.js';
import { exported, notesOf, provenGame, read, refusal, verdicts } from './support.js';

const BOARD = '3k4/8/8/6N1/8/8/8/Q3K3';
const NAMED = `${BOARD} b - - 0 40 KeNbPhKe`;
const from = (fen, moves, tags = '') => `[FEN "${fen}"]\n${tags}\n${moves}`;

test.each(['', '[SetUp "1"]'])('a record is played from its FEN, with %j', (tag) => {
  const game = read(from(NAMED, '40... Kd8-c8 41. Ng5-e4 *', tag));
  expect(game).toMatchObject({ start: NAMED, fen: '2k5/8/8/8/4N3/8/8/Q3K3 b - - 2 41' });
  expect(game.notes.map(({ code }) => code)).not.toContain('names-guessed');
});

test('the usual set-up has no start, however it is written', () => {
  for (const record of ['1. e4 *', from(Position.initial.fenWithNames, '1. e4 *')])
    expect(read(record).start).toBeNull();
});

test('the dice go by the names, which are guessed, with a note, if the FEN has none', () => {
  const moves = '40... Kd8-c8 41. Ng5-e4 {[%dice Nb Qd Pf]} *';
  expect(read(from(NAMED, moves)).turns).toHaveLength(2);
  expect(refusal(from(`${BOARD} b - - 0 40`, moves))).toContain("move 41, Ng5-e4: the throw Nb Qd Pf doesn't name");
  expect(notesOf(from(`${BOARD} b - - 0 40`, '*'))).toContain('names-guessed');
});

test('moves are numbered from the FEN, or from the first move if it has no counters', () => {
  expect(refusal(from(NAMED, '1... Kd8-c8 *'))).toContain('Black is due to play move 40');
  expect(refusal(from(NAMED, '40... Kd8-c8 41. hello *'))).toContain('move 41, hello');
  expect(read(from(`${BOARD} b - -`, '17... Kd8-c8 18. Ng5-e4 *')).start).toContain(' b - - 0 17 ');
  expect(read(from(`${BOARD} b - -`, 'Kd8-c8 *')).start).toContain(' b - - 0 1 ');
});

test('castling rights that the board rules out are left out, with a note', () => {
  const notes = (rest) => read(from(`r3k2r/pppppppp/8/8/8/8/PPPPPPPP/${rest} - 0 1`, '*')).notes;
  expect(notes('R3K1R1 w KQkq')).toContainEqual({ code: 'castling-dropped', values: { rights: 'Qkq' } });
  expect(notes('R3K2R w HAha').map(({ code }) => code)).not.toContain('castling-dropped');
});

test('a FEN that mail has wrapped inside a field is still read', () => {
  for (const at of [5, NAMED.length - 3]) {
    expect(read(from(`${NAMED.slice(0, at)}\n${NAMED.slice(at)}`, '*')).start).toBe(NAMED);
  }
});

test.each([
  ['fields', `${BOARD} b`],
  ['board', '8/8 w - -'],
  ['pieces', '8/8/8/8/8/8/8/K7 w - -'],
  ['turn', `${BOARD} x - -`],
  ['castling', `${BOARD} b X -`],
  ['pawns', '4k3/8/8/8/8/P7/PPPPPPPP/3K4 w - -'],
  ['en-passant', `${BOARD} b - e3`],
  ['counters', `${BOARD} b - - x 1`],
  ['check', '3k4/8/8/8/8/8/8/3QK3 w - -'],
  ['names', `${BOARD} b - - 0 40 KeNbNbKe`],
])('a FEN with bad %s is refused at its line', (part, fen) => {
  expect(verdicts(`[Event "?"]\n${from(fen, '*')}`)).toMatchObject([{ fault: { code: `fen-${part}`, line: 2 } }]);
});

test('verify plays from a FEN, and says exactly what is wrong with a bad one', async () => {
  expect((await command(['verify', '-'], { input: from(NAMED, '40... Kc8 *') })).stdout).toContain('FEN: 2k5/8/8/6N1/');
  expect((await command(['verify', '-'], { input: from('8/8 w - -', '*') })).stderr).toContain(
    'needs 8 ranks, but has 2',
  );
});

describe('with a checkmate', () => {
  const MATED = '6rk/5Npp/8/8/8/8/8/K7 b - - 1 9 RhKeNbPgPhKe';
  const cards = (white, black) => `[WhiteCard "${white}"] [BlackCard "${black}"]`;

  test('in the FEN, the hidden king is crowned before the first turn', () => {
    const game = read(from(MATED, '9... g7-g6 *', cards('Nb', 'Ph')));
    expect(game.start).toContain('pp*');
    expect(replay(game.turns, game.cards, unwrap(Position.fromFen(game.start))).at(-1).after.fen).toBe(game.fen);
  });

  test('a card whose piece was gone before the start decides as any other', () => {
    expect(read(from(MATED, '*', cards('Nb', 'Qd')))).toMatchObject({ score: '1-0', reason: 'checkmate' });
    expect(read(from(MATED, '*', cards('Pa', 'Qd')))).toMatchObject({ reason: 'both-kings-dead' });
  });

  test('in the FEN, no missing card is made up', () => {
    expect(refusal(from(MATED.replace('Ph', 'Pa'), '9... g7-g6 *'))).toContain('add the BlackCard tag');
    const withEveryPiece = 'kr5r/ppN5/8/2pppppp/1bnbn1q1/8/8/1K6 b - - 0 9';
    expect(refusal(from(withEveryPiece, '1-0'))).toMatch(/^line 1: .* add the BlackCard tag/);
  });

  test('by a side that is already crowned, its crowned piece is its hidden king', () => {
    const crowned = '6rk/5N*pp/8/8/8/8/8/8 b - - 1 9';
    for (const tags of [cards('Nb', 'Qd'), cards('Ng', 'Qd'), '[BlackCard "Qd"]']) {
      expect(read(from(crowned, '*', tags))).toMatchObject({ score: '1-0', reason: 'checkmate' });
    }
  });
});

test('a proof says nothing of the start, so a record from another position is not proven', () => {
  const record = exported({ ...provenGame(1, 'pieces', 4), result: { score: '1-0', reason: 'resignation' } });
  expect(read(record).proof).toBe('proven');
  const changed = `[FEN "${Position.initial.fenWithNames.replace('KQkq', '-')}"]\n${record}`;
  expect(read(changed).proof).toBe('incomplete');
  expect(notesOf(changed)).toContain('proof-start');
});

test.each(['pieces', 'off'])(
  'with dice %s, an export from a position reads back, whole or written in parts',
  (dice) => {
    const [pick, cards, turns] = [picker(1), { white: 'Nb', black: 'Pe' }, []];
    let game = Game.start({ dice, cards, position: unwrap(Position.fromFen(NAMED)) });
    while (!game.result && turns.length < 9) {
      const thrown = game.needsThrow ? pick(THROWS) : null;
      turns.push({ move: pick(game.moves(thrown)) ?? PASS, throw: thrown });
      game = unwrap(game.play(turns.at(-1).move, thrown));
    }
    const none = bySide(() => null);
    const view = {
      date: '2030-01-01',
      players: none,
      crownedAt: none,
      dice,
      cards,
      start: NAMED,
      log: { from: 0, turns },
    };
    const record = writePgn(view, '?');
    expect(record).toContain(`[SetUp "1"]\n[FEN "${NAMED}"]`);
    expect(record).toMatch(/\n\n40\.\.\. .* 41\. /);
    expect(read(record)).toMatchObject({ start: NAMED, turns, fen: game.position.fen });
    const inParts = turns.reduce((moves, turn) => addTurns(moves, [turn], view), NO_MOVES);
    expect(writeTags(view, '?') + closeMoves(inParts, view)).toBe(record);
  },
);
