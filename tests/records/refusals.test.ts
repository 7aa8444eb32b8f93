import { describe, expect, test } from 'vitest';
import { MAX_RECORD_BYTES } from '../../shared/record/index.js';
import { MAX_TURNS } from '../../shared/record/limits.js';
import { script } from '../support/scripts.js';
import { exported, movesOf, notesOf, read, refusal, withoutTags, withTag } from './support.js';

const BOTH_TAKE = '1. e2-e4 d7-d5 2. b2-b3 d5-c4 3. Ng1-f3 a7-a6 4.';
const CHECK = '1. e2-e4 d7-d5 2. Bf1-b5+';

test.each([
  [
    '[Dice "pieces"]\r\n\r\n1. Nb1-c3 {[%dice Ra Qd Ph]} *',
    "line 3, move 1, Nb1-c3: the throw Ra Qd Ph doesn't name that knight",
  ],
  ['1. e4\n{a\nb}\ne5 2. Ke1-e3+ a5 3. Qd1-d8', 'line 4, move 3, Qd1-d8: this is not a legal move for White'],
  ['1. e3', 'line 1, move 1, e3: more than one move fits: write one of d2-e3, e2-e3, f2-e3'],
  [`${BOTH_TAKE} bxc4`.toLowerCase(), 'move 4, bxc4: more than one move fits: write one of b3xc4, Bf1xc4'],
  [`${BOTH_TAKE} bxc4`.toUpperCase(), 'move 4, BXC4: more than one move fits'],
  [
    '1. e4 e5 2. g1f3 a5 3. f1c4 h5 4. Rf1',
    'Rf1: this is Rh1-f1 with English piece letters, but Re1-f1 with Spanish or French',
  ],
  ['1. Nb1-c3 e5 2. e4 a5 3. Re1-e2', 'move 3, Re1-e2: the piece on e1 is a king'],
  [
    '1. Nb1-c3 Cb8-c6',
    'move 1, Cb8-c6: this piece letter is not of one language with the earlier ones, such as Nb1-c3',
  ],
  ['1. e4 e5 2. de2 a5 3. dh5', 'move 2, de2'],
  ['1. e7-e5', 'White is to move and has no piece on e7'],
  ['1. Nb1xc3', 'there is nothing to capture on c3'],
  ['1. O-O', 'line 1, move 1, O-O: this is not a legal move'],
  [`${CHECK} a7-a6`, 'not a legal move for Black, who is in check'],
  [`${CHECK} c7-c6 {[%dice Pc Pd Ph]}`, 'a player in check neither throws nor passes'],
  ['1. a4 h5 2. a4a5 h4 3. a5a6 h3 4. a6xb7 h3xg2 5. b7xa8', 'the pawn must promote: add its new piece, as in b7xa8=Q'],
  ['1. -- {[%dice Pa Bc Rh]}', "move 1, --: the turn can't pass, because the throw Pa Bc Rh allows a2-"],
  ['[Dice "kinds"] 1. a4 a5 2. e4 e5 3. --', "the turn can't pass here: White has a move whatever the dice show"],
  ['[Dice "off"] 1. e4 --', 'the Dice tag says off'],
  ['[Dice "off"] 1. e4 {[%dice Pa Pe Rh]}', 'the Dice tag says off'],
  ['1. e4 {[%dice Pa Pb Pe]}', 'move 1, e4: the dice can\'t show "Pa Pb Pe"'],
  ['[Dice "pieces"] 1. {[%dice Pa Pe Rh]} e4', 'this throw follows no move'],
  ['1. e4 {[%dice Pa Pe Rh] e5 {[%dice Pb Pe Rh]}', 'this turn has two throws'],
  ['1. e4 2. d4', 'move 1, d4: this is numbered 2, but Black is due to play move 1'],
  ['1. e4 e5\n3. d4 d5', 'line 2, move 2, d4: this is numbered 3'],
  ['1. e4 e5 2. Nf9 a5', 'line 1, move 2, Nf9: this is not a move'],
  ['1. e4 N a6', 'move 1, N: this is not a move'],
  ['1. e4 e5; 2. d4 d5', 'a semicolon begins a comment, but moves follow this one'],
  ['[Event "?"]\n1. e4 e5 1-0\n2. d4 d5', 'line 3, move 2, d4: moves go on after the end of the record on line 2'],
  ['[Result "1-0"]\n1. e4 0-1', 'line 2: the Result tag says 1-0, but the moves end with the result 0-1'],
  ['[Reason "agreement"]\n1. e4 0-1', 'the result 0-1 does not fit the reason agreement'],
  ['[Reason "checkmate"]\n1. e4 1-0', 'the moves do not end that way'],
  ['[Event "?"]\n[Variant "Chess960"]\n1. Nf9', 'line 2: the Variant tag names another game, "Chess960"'],
  ['[Variant "Standard"]\n1. e4 *', 'names another game'],
  ['[Dice "off"]\n[Dice "kinds"]\n1. e4', 'line 2: the Dice tag is given twice'],
  ['[Dice "loaded"] 1. e4', 'the Dice tag says "loaded", but must be one of: pieces, kinds, off'],
  ['[WhiteCard "Ke"] 1. e4', 'the WhiteCard tag says "Ke"'],
  ['[FEN "k7/8/8/8/8/8/8/8 w - - 0 1"] *', 'the FEN tag must give each side one king or crowned piece'],
  ['', 'line 1: no game was found'],
  ['Dear Ana,\nI forgot the file.', 'no game was found'],
  ['{\\rtf1\\ansi 1. e4}', 'in the format RTF'],
  ['1. e4 \x1b[2J\u202e', 'this tag is broken'],
])('%j is refused with its place and cause', (text, message) => {
  expect(refusal(text)).toContain(message);
});

describe('a record from a real board', () => {
  const crowned = exported(script('crowned P'));
  const beaten = exported(script('checkmate, dice off'));

  test('needs no tags, throws or result, and its verdict says what was not checked', () => {
    expect(read('1. e2-e4 -- 2. Nb1-c3')).toMatchObject({ score: '*', reason: null, dice: null, proof: 'none' });
    expect(notesOf('1. e2-e4 -- 2. Nb1-c3')).toEqual(['no-variant', 'no-throws', 'no-end']);
    expect(notesOf('[Variant "Muret, la Batalla"] [Dice off] 1. e4 1-0')).toEqual([
      'no-card',
      'no-card',
      'result-by-word',
    ]);
  });

  test('has those throws checked that it gives', () => {
    const text = '[Dice "pieces"]\n1. e4 {[%dice Pa Pe Rh]}\ne5 2. a4 a5';
    expect(read(text).notes).toContainEqual({ code: 'some-throws', values: { count: 3, line: 3 } });
    expect(refusal(`${text} {[%dice Pb Pe Rh]}`)).toContain("doesn't name that pawn");
  });

  test('without a Dice tag is held to the default, and told if dice by kind would fit', () => {
    expect(notesOf(withoutTags(crowned, 'Dice'))).toEqual(['no-dice-tag']);
    expect(refusal('1. Nb1-c3 {[%dice Ra Qd Ng]}')).toMatch(/doesn't name that knight.*add \[Dice "kinds"\]/);
    expect(refusal('1. Nb1-c3 {[%dice Ra Qd Ph]}')).not.toContain('kinds');
  });

  test("can't go on past a checkmate without the card", () => {
    expect(refusal(withoutTags(crowned, 'WhiteCard'))).toMatch(/move 5, Na6-d3#: .*add the WhiteCard tag/);
  });

  test('that ends in a checkmate without its cards is taken on its word, if some cards would give that result', () => {
    const bare = withoutTags(beaten, 'WhiteCard', 'BlackCard', 'Reason');
    expect(read(bare)).toMatchObject({ fen: script('checkmate, dice off').fen, score: '0-1', reason: 'checkmate' });
    expect(notesOf(bare)).toContain('result-by-card');
    expect(refusal(bare.replaceAll('0-1', '1-0'))).toContain('add the WhiteCard tag');
    expect(refusal(bare.replaceAll('0-1', '*'))).toContain('add the WhiteCard tag');
  });

  test('gets the result that the board decides, if it gives none', () => {
    const open = withoutTags(beaten, 'Result', 'Reason').replace('0-1', '');
    expect(read(open)).toMatchObject({ score: '0-1', reason: 'checkmate', notes: [{ code: 'result-by-board' }] });
    expect(refusal(`${open} 8. a3-a4`)).toContain('the game had already ended, with 0-1 by checkmate');
  });

  test('has its result checked against its cards', () => {
    expect(refusal(withTag(beaten, 'BlackCard', 'Pd'))).toContain('result 0-1, but the board decides 1/2-1/2');
  });
});

describe('limits', () => {
  const nested = (depth) => `1. e4 ${'(1. d4 '.repeat(depth)}${')'.repeat(depth)} e5 *`;
  const filled = (before, filler, after) =>
    before + filler.repeat((MAX_RECORD_BYTES - before.length - after.length) / filler.length) + after;

  test('50 levels of variations are read, and 51 refused', () => {
    expect(movesOf(nested(50))).toEqual(['e2e4', 'e7e5']);
    expect(refusal(nested(51))).toBe('line 1, move 1: variations are nested more than 50 levels deep');
  });

  test('10 MB are read, and a byte more refused', () => {
    const full = filled('1. e4', ' ', 'e5 *');
    expect(movesOf(full)).toEqual(['e2e4', 'e7e5']);
    expect(refusal(`${full} `)).toBe('line 1: the file is larger than 10 MB');
  });

  test.each([
    ['comment', '1. e4 {', 'a [b (', '} e5 *'],
    ['tag', '[Event "', 'a\\" ', '"] 1. e4 e5 *'],
    ['variation', '1. e4 (', '(d4) ', ') e5 *'],
  ])('one %s may fill the file', (_, ...parts) => {
    expect(movesOf(filled(...parts))).toEqual(['e2e4', 'e7e5']);
  });

  test('a huge word is refused in a short sentence', () => {
    expect(refusal(filled('1. e4 ', 'e', ' *'))).toMatch(/^line 1, move 1, e{40}…: this is not a move/);
  });
});

test('a game of the most turns is read, and one more is refused', () => {
  const passes = `1. ${'-- '.repeat(MAX_TURNS)}`;
  expect(read(`${passes}*`).turns).toHaveLength(MAX_TURNS);
  expect(refusal(`${passes}-- *`)).toContain(`more than ${MAX_TURNS} turns`);
});
