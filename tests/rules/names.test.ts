import { expect, test } from 'vitest';
import { Position, replay, unwrap } from '../../shared/rules/index.js';
import { command } from '../support/command.js';
import { SCRIPTS } from '../support/scripts.js';

const SIX_FIELDS = '3k4/8/8/6N1/8/8/8/Q3K3 w - - 0 40';

test('the seventh field says which piece is which, and without it names are guessed', () => {
  const named = unwrap(Position.fromFen(`${SIX_FIELDS} KeNbPhKe`));
  expect(['g5', 'a1'].map((square) => named.pieceAt(square).name)).toEqual(['Nb', 'Ph']);
  expect([named.fen, named.names]).toEqual([SIX_FIELDS, 'KeNbPhKe']);
  expect(unwrap(Position.fromFen(SIX_FIELDS)).names).toBe('KeNgQdKe');
});

test.each(SCRIPTS)('every position reads back with its names and its moves for the throw: $about', (game) => {
  for (const { before, throw: faces } of replay(game.turns, game.cards)) {
    const read = unwrap(Position.fromFen(before.fenWithNames));
    expect([read.pieces(), read.moves(faces, game.dice)]).toEqual([before.pieces(), before.moves(faces, game.dice)]);
  }
});

test.each([
  [`${SIX_FIELDS} KeNbPh`, '4 pieces need 8 letters of names, not 6'],
  [`${SIX_FIELDS} KeNcPhKe`, '"Nc", for the white knight on g5, is not a name'],
  [`${SIX_FIELDS} KeBcPhKe`, "the white knight on g5 can't be Bc"],
  [`${SIX_FIELDS} KeNbKeKe`, "the white queen on a1 can't be Ke"],
  [`${SIX_FIELDS} PeNbPhKe`, "the black king on d8 can't be Pe"],
  [`${SIX_FIELDS} KePhPhKe`, 'the white queen on a1 is the second with the name Ph'],
  ['3k4/8/8/8/8/8/P7/4K3 w - - 0 1 KeRaKe', "the white pawn on a2 can't be Ra"],
  ['3k4/8/8/8/8/8/8/R3K3 w Q - 0 1 KeRhKe', 'may still castle, so it has not moved and must be Ra'],
])("names that can't be are refused: %s", (fen, cause) => {
  expect(Position.fromFen(fen).error).toEqual({ code: 'names', message: expect.stringContaining(cause) });
});

test('the commands take the seventh field', async () => {
  expect(await command(['moves', `${SIX_FIELDS} KeNbPhKe`])).toEqual(await command(['moves', SIX_FIELDS]));
  expect(await command(['perft', '1', `${SIX_FIELDS} KeNbPhPh`])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("can't be Ph"),
  });
});
