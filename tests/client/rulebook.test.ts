import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import { BOOK } from '../../client/content/rulebook/book.js';
import { describe as describeDiagram } from '../../client/content/rulebook/describe.js';
import { DIAGRAMS, litIn, marksIn } from '../../client/content/rulebook/diagrams.js';
import { wordsIn } from '../../client/print/words.js';
import { isThrow, KINDS, opponent, Position } from '../../shared/rules/index.js';

const marked = (name, kind) =>
  [...marksIn(DIAGRAMS[name])].flatMap(([square, mark]) => (mark === kind ? square : [])).sort();

const topics = BOOK.flatMap((chapter) => chapter.topics);

test.each(Object.entries(DIAGRAMS))('the diagram "%s" is legal, and in the book', (_, diagram) => {
  const { position, shown, throw: faces } = diagram;
  expect(Position.fromFen(position.fen).ok).toBe(true);
  const waiting = position.royal(opponent(position.turn)).square;
  expect(position.moves().filter((move) => move.startsWith(waiting, 2))).toEqual([]);
  if (shown) expect(position.pieceAt(shown).side).toBe(position.turn);
  if (faces) expect(isThrow(faces) && !position.inCheck).toBe(true);
  expect(topics.some(({ picture }) => picture?.diagram === diagram)).toBe(true);
});

test.each(KINDS)('the diagram of the %s shows that piece, free to move and to capture', (kind) => {
  const { position, shown } = DIAGRAMS[kind];
  expect(position.pieceAt(shown).kind).toBe(kind);
  expect(position.inCheck).toBe(false);
  expect(marked(kind, 'quiet').length).toBeGreaterThan(5);
  expect(marked(kind, 'capture').length).toBeGreaterThan(0);
});

describe('a diagram shows what its caption says', () => {
  test('in check: four steps and two captures', () => {
    expect([marked('check', 'quiet').length, marked('check', 'capture')]).toEqual([4, ['e8', 'h4']]);
  });

  test('en passant on d6', () => {
    expect(DIAGRAMS.passant.position.captures('e5d6').square).toBe('d5');
    expect(marked('passant', 'capture')).toEqual(['d6']);
  });

  test('castling beside the slide', () => {
    expect([marked('castling', 'castle'), marked('castling', 'quiet')]).toEqual([['h1'], ['f1', 'g1']]);
  });

  test('a throw that frees two pieces, and one that frees none', () => {
    expect([litIn(DIAGRAMS.throw), litIn(DIAGRAMS.pass)]).toEqual([['b1', 'e2'], []]);
  });

  test('a checkmate, then the crowned pawn to move', () => {
    expect(DIAGRAMS.mate.position).toMatchObject({ inCheck: true, canMove: false });
    expect(DIAGRAMS.heir.position.royal('black')).toMatchObject({ name: 'Pa', crowned: true });
  });
});

test('a diagram is described by its pieces and its marks', () => {
  expect(describeDiagram(DIAGRAMS.check, wordsIn('en'))).toBe(
    'White: king e1. Black: knight h4, king b7, rook e8. Moves from e1 to: d1, d2, f1, f2. Captures on: e8, h4.',
  );
});

test.each(LANGUAGES)('in %s, the book credits the author, and no rule or reason is said twice', (language) => {
  const { rules } = wordsIn(language);
  const sentences = topics.flatMap((topic) => topic.rules.flatMap(({ text, why }) => (why ? [text, why] : text)));
  expect(new Set(sentences.map((key) => rules(key))).size).toBe(sentences.length);
  expect(rules(BOOK.at(-1).intro)).toContain('Modest Solans');
});
