import { parse } from '@mliebelt/pgn-parser';
import { describe, expect, test } from 'vitest';
import { fairness } from '../../server/games/secrets.js';
import { newAnalysis, resultOf, writeAnalysis } from '../../shared/record/analysis.js';
import { isCutLink } from '../../shared/record/ending.js';
import { describeFault, parseGames } from '../../shared/record/index.js';
import { analysisOf, readAnalysis } from '../../shared/record/read-analysis.js';
import { SHAPE_COLORS, toggleShape } from '../../shared/record/shapes.js';
import * as tree from '../../shared/record/tree.js';
import { PASS, Position, SQUARES, takeStep, THROWS, unwrap, writeMove } from '../../shared/rules/index.js';
import { picker } from '../support/random.js';
import { SCRIPTS } from '../support/scripts.js';
import { exported, provenGame, read } from './support.js';

function open(text) {
  const file = readAnalysis(text, fairness);
  if ('code' in file) throw new Error(describeFault(file));
  return file;
}

/** A tree's moves, with its variations in brackets. */
const outline = ({ children: [main, ...others] }) =>
  main
    ? [main.step.move, ...others.map((other) => `(${outline({ children: [other] })})`), outline(main)].join(' ').trim()
    : '';

const plain = ({ step, position, shapes, comment, nextThrow, children }) => ({
  turn: step && [step.move, step.throw],
  fen: position.fenWithNames,
  shapes,
  comment,
  nextThrow,
  children: children.map(plain),
});
const whole = (analysis) => ({
  ...analysis,
  start: analysis.start.fenWithNames,
  root: plain(analysis.root),
  readAs: null,
});

/** Ne5-f7 mates. Black has pawn b as well as the pieces around the king. */
const SMOTHERED = '[FEN "6rk/6pp/1p6/4N3/8/8/8/2K5 w - - 0 1 RhKePgPhPbNbKe"] [Dice "off"]';

function randomAnalysis(seed) {
  const pick = picker(seed);
  const starts = [Position.initial, unwrap(Position.fromFen('3n*4/1P4p1/8/5P2/8/8/8/Q3K2R b K - 7 40 NgPbPgPfPaKeRh'))];
  const setup = newAnalysis({
    start: pick(starts),
    dice: pick(['pieces', 'kinds', 'off']),
    cards: { white: pick([null, 'Nb', 'Pf']), black: pick([null, 'Qd']) },
  });
  let [root, path] = [setup.root, []];
  for (let edit = 0; edit < 60; edit++) {
    if (pick([0, 1, 2, 3]) === 0) path = path.slice(0, pick([...path.keys(), 0]));
    const node = tree.nodesAlong(root, path).at(-1);
    const throwOr = (...others) => (node.game.needsThrow ? pick([pick(THROWS), ...others]) : null);
    const thrown = throwOr(null);
    const turn = { move: pick(node.position.moves(thrown, setup.dice)) ?? PASS, throw: thrown };
    const from = pick(SQUARES);
    const shape = { from, to: pick([from, pick(SQUARES)]), color: pick(SHAPE_COLORS) };
    const added = tree.allows(node, turn) ? [tree.childOf(node, turn)] : [];
    root = tree.update(root, path, () => ({
      ...node,
      shapes: pick([node.shapes, toggleShape(node.shapes, shape)]),
      comment: pick(['', '', '', 'Qué “idea” (1. e4); 1-0']),
      nextThrow: throwOr(null, null, null, 'none'),
      children: [...node.children, ...added],
    }));
    if (added.length > 0) path = [...path, node.children.length];
  }
  return { ...setup, root, names: { white: 'Ana "la Roja" \\', black: null }, date: '2030.01.31' };
}

test('an analysis is read back exactly, and its main line is a record', () => {
  for (let seed = 1; seed <= 60; seed++) {
    const analysis = randomAnalysis(seed);
    const pgn = writeAnalysis(analysis);
    const file = open(pgn);
    expect(file.faults).toEqual([]);
    expect(whole(file.analysis), `seed ${seed}`).toEqual(whole(analysis));
    const end = tree.mainLineEnd(analysis.root);
    if (!end.game.cardNeeded) expect(read(pgn).fen).toBe(end.position.fen);
  }
});

test('each game of the vectors keeps its turns and its result', () => {
  for (const game of SCRIPTS) {
    const { turns, fen, score, reason } = read(writeAnalysis(open(exported({ ...game, id: 'a' })).analysis));
    expect({ turns, fen, score, reason }).toEqual({
      turns: game.turns,
      fen: game.fen,
      score: '*',
      reason: null,
      ...game.result,
    });
  }
});

test('a link that is cut anywhere in its moves is refused, or known to be cut', () => {
  const whole = rewritten('1. e4! {[%dice Pa Pe Rh]} (1. d4) e5 {fine} 2. Nf3 Nc6 1-0').trim();
  expect(isCutLink(open(whole).notes)).toBe(false);
  for (let length = whole.indexOf('1. e2'); length < whole.length; length++) {
    const file = readAnalysis(whole.slice(0, length), fairness);
    if (!('code' in file)) expect(isCutLink(file.notes), whole.slice(0, length)).toBe('surely');
  }
  expect(isCutLink(open('1. e4 e5').notes)).toBe('maybe');
});

test("another program's parser finds the variations and the arrows", () => {
  const pgn = writeAnalysis(
    open('1. e4 {[%dice Pa Pe Rh] [%cal Ge2e4] [%csl Rd5]} (1. d4 d5 (1... c5)) e5 *').analysis,
  );
  const [first] = parse(pgn, { startRule: 'game' }).moves;
  expect(first.commentDiag).toMatchObject({ colorArrows: ['Ge2e4'], colorFields: ['Rd5'] });
  expect(first.variations[0][1].variations[0][0].notation.notation).toBe('c7-c5');
});

const movesOf = (pgn) => pgn.split('\n\n')[1].replaceAll('\n', ' ');
const rewritten = (text) => writeAnalysis(open(text).analysis);

describe('what a record brings goes out again', () => {
  test.each([
    '1. e2-e4! $14 {[%clk 0:05:00]} *',
    '{Intro} 1. d2-d4 ({Or else:} 1. e2-e4) *',
    '1. d2-d4 {a} (1. e2-e4?!) {b} (1. c2-c4) {c} 1... d7-d5 *',
  ])('%s', (moves) => {
    expect(movesOf(rewritten(moves))).toBe(moves);
    expect(rewritten(`[Site "Paris"] ${moves}`)).toContain('[Site "Paris"]');
  });

  test.each([
    ['1. e4‼ ± e5⁈ =/∞ *', '1. e2-e4!! $16 e7-e5?! $44 *'],
    ['1. e4 !? e5 +- 2. Nf3N Nc6 [#] *', '1. e2-e4!? e7-e5 $18 2. Ng1-f3 $146 Nb8-c6 $201 *'],
    ['1. e4 ↔ *', '1. e2-e4 {↔} *'],
    ['1. e4 N Nf6 *', '1. e2-e4 $146 Ng8-f6 *'],
    ['1. e4 ; best by test\ne5 [%clk 0:01:00] *', '1. e2-e4 {best by test} 1... e7-e5 {[%clk 0:01:00]} *'],
    ['1. e4 (Pa Pe Rh, at last) *', '1. e2-e4 {[%dice Pa Pe Rh] Pa Pe Rh, at last} *'],
    ['1. e4 e5 1-0 {Black resigns}', '1. e2-e4 e7-e5 {Black resigns} 1-0'],
  ])('%j, in the standard form', (text, moves) => expect(movesOf(rewritten(text))).toBe(moves));

  test('in any seeded record, with each tag, mark and remark in its place', () => {
    const TAGS = ['[Event "Open \\"A\\""]', '[Site "París"]', '[Round "3.1"]', '[WhiteElo "1800"]', '[ECO "B00"]'];
    const REMARKS = ['{Qué idea; 1-0 (1. e4)}', '{[%clk 0:05:00]}', '{[%eval -0.3] sharp [%emt 0:00:04]}'];
    for (let seed = 1; seed <= 100; seed++) {
      const pick = picker(seed);
      const maybe = (...choices) => pick(['', '', ...choices]);
      const line = (position, length, opens = false) => {
        if (length === 0) return '';
        const step = takeStep(position, { move: pick(position.moves()), throw: null }, {});
        const variation = () => `(${maybe(...REMARKS)} ${line(position, length >> 1, true)}) ${maybe(...REMARKS)}`;
        const variations = Array.from({ length: length > 1 && !opens ? pick([0, 0, 1, 2]) : 0 }, variation).join(' ');
        const marks = `${maybe('!', '??', '!?')} ${maybe('$14', '$3 $140')}`;
        return `${writeMove(step)}${marks} ${maybe(...REMARKS)} ${variations} ${line(step.after, length - 1)}`;
      };
      const tags = TAGS.filter(() => pick([true, false]));
      const moves = `${maybe(...REMARKS)} ${line(Position.initial, 5)} *`;
      const pgn = rewritten(`${tags.join('\n')}\n\n${moves}`);
      const bare = (text) => text.replace(/\d+\.+ |\s/g, '');
      expect(bare(movesOf(pgn)), `seed ${seed}`).toBe(bare(moves));
      expect(pgn.split('\n')).toEqual(expect.arrayContaining(tags));
      expect(rewritten(pgn)).toBe(pgn);
    }
  });

  test('each game of a file keeps its own', () => {
    const file = '[Site "A"] 1. e4! 1-0 {one}\n\n[Site "B"] 1. d4? *\n\n{three} 1. c4 *';
    const games = [...parseGames(file, { keepAsides: true })].map((game) =>
      writeAnalysis(analysisOf(game, fairness).analysis),
    );
    expect(games.map(movesOf)).toEqual(['1. e2-e4! {one} 1-0', '1. d2-d4? *', '{three} 1. c2-c4 *']);
    expect(games.map((pgn) => /Site "(.)"/.exec(pgn)[1])).toEqual(['A', 'B', '?']);
  });

  test('a proof stays for as long as the game is the one that it proves', () => {
    const game = { ...provenGame(1, 'pieces', 6), result: { score: '1-0', reason: 'resignation' } };
    const { analysis } = open(exported(game));
    expect(read(writeAnalysis({ ...analysis, root: { ...analysis.root, comment: 'Hm' } })).proof).toBe('proven');
    const shorter = tree.update(analysis.root, [0, 0], (node) => ({ ...node, children: [] }));
    for (const change of [{ root: shorter }, { cards: { white: null, black: null } }]) {
      expect(read(writeAnalysis({ ...analysis, ...change })).proof).toBe('none');
    }
  });

  test('an aborted game stays so until both sides have moved', () => {
    const { analysis } = open('[Reason "aborted"] 1. e4 *');
    expect(read(writeAnalysis(analysis)).reason).toBe('aborted');
    expect(read(writeAnalysis({ ...analysis, root: open('1. e4 e5 *').analysis.root })).reason).toBeNull();
  });
});

describe('variations', () => {
  test.each([
    [
      'within variations',
      '1. e4 (1. d4 d5 (1... c5 2. c2c4)) (1. c4 (1. b4)) e5 *',
      'e2e4 (d2d4 d7d5 (c7c5 c2c4)) (c2c4) (b2b4) e7e5',
    ],
    ["in the game's language", '1. e4 e5 2. Cf3 (2. Re2) *', 'e2e4 e7e5 g1f3 (e1e2)'],
    ['after a move written in three words', '1. e2 - e4 e7 - e5 (1... d5) 2. d2d4 *', 'e2e4 e7e5 (d7d5) d2d4'],
    ['that hold only a remark', '1. e4 (the usual move) e5 *', 'e2e4 e7e5'],
  ])('%s', (_, text, moves) => {
    const { analysis, faults } = open(text);
    expect([outline(analysis.root), faults]).toEqual([moves, []]);
  });

  test('one with an illegal move is kept up to it, and the move is named', () => {
    const { analysis, faults } = open('1. e4 e5\n2. d2d4 (2. c4\nc7-c3 3. a3) *');
    expect(outline(analysis.root)).toBe('e2e4 e7e5 d2d4 (c2c4)');
    expect(faults.map(describeFault)).toEqual(['line 3, move 2, c7-c3: this is not a legal move for Black']);
  });

  test('one ends at a repetition that began before it', () => {
    const { analysis, faults } = open('1. a2a3 a7a6 2. a3a2 a6a7 3. a2a3 a7a6 4. h2h3 (4. a3a2 a6a7 5. b2b3) *');
    expect(outline(analysis.root)).toMatch(/\(a3a2 a6a7\)$/);
    expect(faults.map(({ code }) => code)).toEqual(['game-over']);
  });

  test('a throw is no remark, however it is written', () => {
    for (const thrown of ['{%dice Pa Pe Rh}', '{[%dice Pa Pe Rh]}', '(dice: Pa, Pe, Rh)', '{Pa Pe Rh}', '(Pa Pe Rh)']) {
      expect(open(`1. e4 ${thrown} *`).analysis.root.children[0].comment).toBe('');
    }
  });

  test('typed throws, with remarks beside them, are read back the same once written', () => {
    const typed = '1. e4 {Ba Be Th, mutig} (1. Sc3 (Sb Dd Bf) {Wurf: egal}) 1... setzt aus (Ta Lc Th) 2. Sf3 *';
    const { analysis, faults } = open(typed);
    const throws = analysis.root.children.map(({ step }) => step.throw.join(' '));
    expect([throws, faults]).toEqual([['Pa Pe Rh', 'Nb Qd Pf'], []]);
    expect(whole(open(writeAnalysis(analysis)).analysis)).toEqual(whole(analysis));
  });

  test('a remark does not bring back a throw that was removed', () => {
    const { analysis } = open('1. e4 {Pa Pe Rh, at last} *');
    const setup = { ...analysis, dice: 'off' };
    expect(writeAnalysis({ ...setup, root: tree.replant(analysis.root, setup) })).toContain('1. e2-e4 {at last} *');
  });

  test('too many turns or remarks are refused', () => {
    expect(readAnalysis(`1. e4 ${'(1. d4) '.repeat(5000)} *`, fairness).code).toBe('too-long');
    expect(readAnalysis(`1. e4 ${'{a} '.repeat(50_000)} *`, fairness).code).toBe('too-many-remarks');
  });
});

describe('a checkmate', () => {
  const mated = open(`${SMOTHERED} 1. Ne5-f7# *`).analysis;
  const standing = (cards) => {
    const { result, cardNeeded } = tree.mainLineEnd(tree.replant(mated.root, { ...mated, cards })).game;
    return { result, cardNeeded };
  };

  test.each([
    ['waits for the mated side’s card', { white: 'Nb', black: null }, { cardNeeded: 'black', result: null }],
    ['crowns a living card', { white: null, black: 'Pb' }, { cardNeeded: null, result: null }],
    [
      'then waits for the other card, if that one was captured',
      { white: null, black: 'Qd' },
      { cardNeeded: 'white', result: null },
    ],
    ['wins', { white: 'Nb', black: 'Qd' }, { cardNeeded: null, result: { score: '1-0', reason: 'checkmate' } }],
    [
      'or draws',
      { white: 'Qd', black: 'Qd' },
      { cardNeeded: null, result: { score: '1/2-1/2', reason: 'both-kings-dead' } },
    ],
  ])('%s', (_, cards, expected) => expect(standing(cards)).toEqual(expected));

  test('with open cards is recorded on the word of whoever states the result', () => {
    const stated = { ...mated, stated: { score: '1-0', reason: 'resignation' } };
    expect(resultOf(stated)).toEqual({ score: '1-0', reason: null });
    expect(read(writeAnalysis(stated))).toMatchObject({ score: '1-0', reason: 'checkmate' });
  });

  test('in the starting position waits too, even with every piece on the board', () => {
    const start = unwrap(Position.fromFen('rnbqnbrk/pppppNpp/8/p7/8/8/PPPPPPPP/R1BQKBNR b - - 0 1'));
    for (const black of [null, 'Qd']) {
      const analysis = newAnalysis({ start, cards: { white: null, black } });
      expect(analysis.root.game.cardNeeded).toBe(black ? null : 'black');
      expect(whole(open(writeAnalysis(analysis)).analysis)).toEqual(whole(analysis));
    }
  });
});

test('other cards or dice keep the turns that still hold', () => {
  const crowned = open(`${SMOTHERED} [BlackCard "Pb"] 1. Ne5-f7# (1. Ne5-d3) b6-b5 *`).analysis;
  expect(outline(tree.replant(crowned.root, { ...crowned, cards: { white: null, black: null } }))).toBe('e5f7 (e5d3)');
  const thrown = open('1. e4 {[%dice Pa Pe Rh]} -- {[%dice Ra Bc Rh]} (1... e5) 2. d2d4 *').analysis;
  expect(writeAnalysis({ ...thrown, root: tree.replant(thrown.root, { ...thrown, dice: 'off' }) })).toMatch(
    /\n1\. e2-e4 e7-e5 \*\n/,
  );
});
