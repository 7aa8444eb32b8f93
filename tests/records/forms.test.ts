import { describe, expect, test } from 'vitest';
import { parseMove, replay, writeMove } from '../../shared/rules/index.js';
import { script } from '../support/scripts.js';
import { eachMove, exported, inMoves, movesOf, provenGame, read, verdicts } from './support.js';

const CASTLES = 'e2e4 d7d5 g1f3 b8c6 f1c4 c8e6 e1h1 d8d7 e4e5 f7f5 e5f6 e8a8 f6g7 a7a6 g7h8n'.split(' ');
const castling = {
  dice: 'off',
  cards: { white: 'Nb', black: 'Pe' },
  turns: CASTLES.map((move) => ({ move, throw: null })),
  result: { score: '1/2-1/2', reason: 'agreement' },
};

const resigned = { ...provenGame(1, 'pieces', 60), result: { score: '0-1', reason: 'resignation' } };

/** Between them: a proof, passes, both castlings, en passant, promotions, checks, crownings and each score. */
const GAMES = [resigned, script('a promoted pawn is crowned'), script('two passes in a row'), castling];

const swap = (from, to) => (text) => text.replaceAll(from, to);
const wrap = (width) => swap(new RegExp(`(.{1,${width}})(?: |\n)`, 'g'), '$1\n');
const cut = (width) => swap(new RegExp(`(.{${width}})(?!\n)`, 'g'), '$1\n');
const letters = (set) => eachMove((move) => move.replace(/[NBRQK]/g, (letter) => set['NBRQK'.indexOf(letter)]));
const all =
  (...changes) =>
  (text) =>
    changes.reduce((changed, change) => change(changed), text);
const curl = swap(/"(.*)"/g, '“$1”');
const dashes = inMoves(all(swap('--', '—'), swap('-', '–')));
const utf16 = (text) => Buffer.from(text, 'utf16le');
const bytes = (codes) => (text) => Buffer.from([...text].map((one) => codes[one] ?? one.charCodeAt(0)));
const hardSpaces = swap(' ', '\xa0');

const FORMS = {
  'Windows line ends': swap('\n', '\r\n'),
  'old Mac line ends': swap('\n', '\r'),
  'line ends converted twice': swap('\n', '\r\r\n'),
  'Unicode line separators': swap('\n', '\u2028'),
  'an empty line after each line': swap('\n', '\n\n'),
  'one long line': swap('\n', ' '),
  'a word on each line': swap(' ', '\n'),
  'wrapping at 20 columns': wrap(20),
  'wrapping after each hyphen': inMoves(swap(/-(?=\w)/g, '-\n')),
  'lines cut at 31 columns, even within words': cut(31),
  'lines cut at 72 columns': cut(72),
  'tabs and indents': all(swap(' ', '\t'), swap(/^/gm, '    ')),
  'no last line end': (text) => text.trimEnd(),
  'UTF-8 with a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => utf16(`\ufeff${dashes(text)}`),
  'UTF-16 BE': (text) => utf16(`\ufeff${dashes(text)}`).swap16(),
  'UTF-16 LE without a mark': utf16,
  'UTF-16 BE without a mark': (text) => utf16(text).swap16(),
  'UTF-32': (text) => Buffer.from(Uint32Array.from(`\ufeff${text}`, (one) => one.codePointAt(0)).buffer),
  'Windows-1252': all(dashes, curl, hardSpaces, bytes({ '–': 0x96, '—': 0x97, '“': 0x93, '”': 0x94 })),
  'a title above the tags': (text) => `Club night (round 2 {final: 1-0 "Ana" [draft]\n\n${text}`,
  'a title that begins like a move': (text) => `1. e4 and other openings\nB2\n${text}`,
  'a title with an apostrophe in brackets': (text) => `[Ana's games] 2030 – round 1\n${text}`,
  'a heading above the moves': inMoves((moves) => `Moves:\n${moves}`),
  'comments before and after the game': (text) => `{See\n1. d4 d5 2. a4}\n${text} {24. Nf3 Nc6 25. e4}`,
  'a chat prefix': (text) => `[21:04, 1/1/2030] Ana: ${text}`,
  'a code fence': (text) => `\`\`\`pgn\n${text}\`\`\`\n`,
  'a quoted mail with a signature': (text) =>
    `On Monday, Ana wrote:\n${text.replace(/^/gm, '> > ')}\n\n-- \nPere\n555 0100`,
  'no-break spaces': hardSpaces,
  'narrow and invisible spaces': all(swap(' ', '\u202f'), swap('-', '-\u200b'), swap('dice', 'di\xadce')),
  'curly quotes': curl,
  'French quotes': swap(/"(.*)"/g, '«\xa0$1\xa0»'),
  'German quotes': swap(/"(.*)"/g, '„$1“'),
  'single quotes': swap('"', "'"),
  'en and em dashes': dashes,
  'a pass as an en dash': swap('--', '–'),
  'minus signs and non-breaking hyphens': all(inMoves(swap('-', '−')), swap('-', '‑')),
  'ellipses, halves and times signs': all(swap('...', '…'), swap('1/2', '½'), swap(/(?<=\d)x/g, '×')),
  'castling with zeros and dashes': all(swap('O-O-O', '0–0–0'), swap('O-O', '0-0')),
  'castling without hyphens': all(swap('O-O-O', 'OOO'), swap('O-O', 'oo')),
  'squares only': all(
    eachMove((move) => move.replace(/^[NBRQK]|[-x=+#]/g, '').toLowerCase()),
    swap('--', 'pass'),
  ),
  'spaces around the hyphen': eachMove(swap(/[-x]/g, ' $& ')),
  'captures with a colon or unmarked': all(eachMove(swap(/x(?=[a-d])/g, ':')), eachMove(swap('x', '-'))),
  'promotions in brackets': swap(/=(\w)/g, '($1)'),
  'en passant marked': swap(/e5xf6|(?=1-0\n)/g, (move) => move && `${move} e.p.`),
  'no check marks': inMoves(swap(/[+#]/g, '')),
  'extra check marks': eachMove((move) => `${move}+`),
  annotations: eachMove((move) => `${move}!? $14 +- ±`),
  comments: eachMove((move) => `${move} {is (it 2. a2-a3 1-0?\n[%clk 0:01:00]} ; no } idea\n`),
  variations: eachMove((move) => `${move} (1. a3 {[%dice J Ke J] :)} (1. h3 1-0) 1... a6)`),
  'a throw among other remarks': swap(/\{(.*?)\}/g, '{good [%clk 0:03:00] $1 move}'),
  'faces in another order, with commas': swap(/dice (\w+) (\w+) (\w+)/g, 'dice $3, $1, $2'),
  'no move numbers': inMoves(swap(/\d+\.+ /g, '')),
  'numbers that touch their moves': inMoves(swap('. ', '.')),
  'numbers with a bracket, and commas': inMoves(all(swap(/\d+\.\.\. /g, ', '), swap('. ', ') '))),
  'small letters': (text) => text.toLowerCase(),
  capitals: (text) => text.toUpperCase(),
  'a capital after each full stop': inMoves(swap(/\. [a-h]/g, (start) => start.toUpperCase())),
  figurines: letters('♘♗♖♕♔'),
  'Spanish letters': letters('CATDR'),
  'French letters': letters('CFTDR'),
  'German letters': letters('SLTDK'),
  'Spanish in small letters': all(letters('CATDR'), (text) => text.toLowerCase()),
};

const essence = ({ turns, fen, score, reason, cards, dice, proof }) => ({
  turns,
  fen,
  score,
  reason,
  cards,
  dice,
  proof,
});

describe('the same game is read from a record with', () => {
  const texts = GAMES.map(exported);
  const clean = texts.map((text) => essence(read(text)));

  test('nothing changed', () => {
    expect(clean).toMatchObject(GAMES.map(({ turns, result }) => ({ turns, ...result })));
  });

  test.each(Object.keys(FORMS))('%s', (form) => {
    const changed = texts.map((text) => FORMS[form](text));
    expect(changed).not.toEqual(texts);
    expect(changed.map((file) => essence(read(file)))).toEqual(clean);
  });

  test('lines cut at any column', () => {
    for (let width = 25; width < 80; width++) expect(essence(read(cut(width)(texts[0])))).toEqual(clean[0]);
  });

  test.each(GAMES)('short algebraic, with as little as tells the move (game %#)', (game) => {
    const short = replay(game.turns, game.cards).map((step) => {
      if (!step.piece || step.castling) return writeMove(step);
      const { from, to } = parseMove(step.move);
      const rivals = step.before
        .moves(step.throw, game.dice)
        .map(parseMove)
        .filter(
          (move) => move.to === to && move.from !== from && step.before.pieceAt(move.from).kind === step.piece.kind,
        );
      const hints = step.piece.kind === 'pawn' ? [step.captured ? from[0] : '', from[0]] : ['', from[0], from[1]];
      const hint = hints.find((part) => !rivals.some((rival) => rival.from.includes(part))) ?? from;
      return writeMove(step).replace(from, hint).replace('-', '');
    });
    const text = inMoves(swap(/(?<=\s|^)(?:[NBRQK]?[a-h][1-8][-x]\S+|O-O\S*|--)/g, () => short.shift()))(
      exported(game),
    );
    expect(short).toEqual([]);
    expect(read(text).turns).toEqual(game.turns);
  });
});

test('castling is the king onto its rook, and e1g1 the slide', () => {
  const start = '1. e2e4 e7e5 2. g1f3 g8f6 3. f1c4 f8c5 4.';
  expect(['e1h1', '0-0', 'e1g1', 'Kg1'].map((move) => movesOf(`${start} ${move}`).at(-1))).toEqual([
    'e1h1',
    'e1h1',
    'e1g1',
    'e1g1',
  ]);
});

test('a throw tells which of several pieces a short move means', () => {
  expect(movesOf('1. e3 {[%dice Pa Pd Rh]} *')).toEqual(['d2e3']);
});

test('a small b is a pawn and a capital a bishop, where both fit and the case is sound', () => {
  const start = '1. e2-e4 d7-d5 2. b2-b3 d5-c4 3. Ng1-f3 a7-a6 4.';
  expect([movesOf(`${start} bxc4`).at(-1), movesOf(`${start} Bxc4`).at(-1)]).toEqual(['b3c4', 'f1c4']);
  expect(movesOf('1. e4 e5 2. bc4')).toEqual(['e2e4', 'e7e5', 'f1c4']);
});

test('R is the king where the other letters are Spanish, or where only the king stands on the square', () => {
  expect(movesOf('1. e4 e5 2. Cg1-f3 a5 3. Ac4 h5 4. Rf1').at(-1)).toBe('e1f1');
  expect(movesOf('1. e4 e5 2. Ng1-f3 a5 3. Bc4 h5 4. Rf1').at(-1)).toBe('h1f1');
  expect(read('1. e2-e4 e7-e5 2. Re1-e2')).toMatchObject({
    fen: 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPPKPPP/RNBQ1BNR b kq - 3 2',
    notes: expect.arrayContaining([{ code: 'letters', values: { languages: 'es fr' } }]),
  });
});

test('a name in Windows-1252 keeps its letters', () => {
  expect(read(Buffer.from('[White "\xcd\xf1igo \x8cuf"]\n1. e4 *', 'latin1')).names.white).toBe('Íñigo Œuf');
});

test('one accent in UTF-8 keeps its letter amid English prose', () => {
  const prose = 'This is the move that the world has been waiting for in the morning and in the evening';
  expect(read(Buffer.from(`[White "José"]\n1. e4 {${prose}} *`)).names.white).toBe('José');
});

describe('each game of a file gets its own verdict', () => {
  const outline = (text) => verdicts(text).map((one) => (one.ok ? one.game.turns.length : one.fault.code));
  const good = exported(castling);

  test.each([
    ['an illegal move', swap('e2-e4', 'e2-e5'), 'illegal'],
    ['an open comment', swap('e2-e4', 'e2-e4 {so'), 'open-comment'],
    ['an open variation', swap('e2-e4', 'e2-e4 (so'), 'open-variation'],
    ['an open tag', swap('"Ana"]', '"Ana'), 'open-tag'],
    ['no moves', inMoves(() => ''), 'no-moves'],
  ])('around one with %s', (_, spoil, code) => {
    expect(outline([good, spoil(good), exported(GAMES[2])].join('\n'))).toEqual([15, code, 74]);
  });

  test('with titles and byte-order marks between them, or nothing at all', () => {
    expect(outline(`\ufeff${good}\n\n2 - The return game\n\ufeff${good.trim()}${good}`)).toEqual([15, 15, 15]);
  });

  test.each(['1. Nf9 e5 2. a4 *', '1. e4 oops 2. a4 *'])('even %j, which begins like a title', (garbled) => {
    expect(outline(`${good}\n${garbled}\n\n${good}`)).toEqual([15, 'unknown-word', 15]);
  });

  test('without tags or results', () => {
    expect(outline('Round 1 - Ana: 1. e4 e5 1-0\n1. d4 d5 2. a4\n\nThird game\n1. c4 c5\n\n1. a4')).toEqual([
      2, 3, 2, 1,
    ]);
  });
});
