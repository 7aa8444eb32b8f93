import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import { pdfName } from '../../client/content/rulebook/book.js';
import { NET } from '../../client/print/dice.js';
import { buildPdf } from '../../client/print/index.js';
import { pieceLabel } from '../../client/print/sheet.js';
import { wordsIn } from '../../client/print/words.js';
import { CARDS, DICE, NAMES, SIDES } from '../../shared/rules/index.js';
import { startServer } from '../support/server.js';

const built = (language) => readFileSync(new URL(`../../dist/client/${pdfName(language)}`, import.meta.url));

const ESCAPES = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

/** The description of each figure that the PDF draws. */
function figures(pdf) {
  return [...pdf.toString('latin1').matchAll(/\/Alt \(((?:\\[^]|[^\\)])*)\)/g)].map(([, escaped]) => {
    const text = escaped.replace(/\\([^])/g, (_, letter) => ESCAPES[letter] ?? letter);
    return text.startsWith('\xfe\xff') ? new TextDecoder('utf-16be').decode(Buffer.from(text, 'latin1')) : text;
  });
}

describe.each(LANGUAGES)('the PDF in %s', (language) => {
  const words = wordsIn(language);
  const drawn = (key) => {
    const start = words.rules(key, { piece: '', face: '' });
    return figures(built(language)).flatMap((alt) => (alt.startsWith(start) ? alt.slice(start.length) : []));
  };
  const ofBothSides = (names) => SIDES.flatMap((side) => names.map((name) => pieceLabel(words, name, side)));

  test('has the 30 cards', () => {
    expect(drawn('sheet.card')).toEqual(ofBothSides(CARDS));
    expect(new Set(drawn('sheet.card')).size).toBe(30);
  });

  test('has the 18 faces, die by die', () => {
    const faces = DICE.flat().map((face) => (face === 'J' ? words.game('face.joker') : pieceLabel(words, face)));
    expect(drawn('sheet.face')).toEqual(faces);
    expect(drawn('sheet.face')).toHaveLength(18);
  });

  test('has the 32 badges', () => {
    expect(drawn('sheet.badge')).toEqual(ofBothSides(NAMES));
    expect(new Set(drawn('sheet.badge')).size).toBe(32);
  });

  test('names its language and embeds its fonts', () => {
    const source = built(language).toString('latin1');
    expect(source).toContain(`/Lang (${language})`);
    expect(source.match(/\/FontFile2 /g)).toHaveLength(source.match(/\/Type \/FontDescriptor/g).length);
    expect(source).not.toContain('Helvetica');
  });

  test('is served', async () => {
    const response = await fetch(`${(await startServer()).url}/${pdfName(language)}`);
    expect(response.headers.get('content-type')).toBe('application/pdf');
    expect(Buffer.from(await response.arrayBuffer()).equals(built(language))).toBe(true);
  });
});

test('building a PDF again gives the same bytes', async () => {
  expect((await buildPdf('fr')).equals(built('fr'))).toBe(true);
});

test('the net folds into a cube, with exactly one tab on each seam', () => {
  // The row of four wraps round the cube; the other two faces fold in from the row's second.
  const RING = ['00', '10', '11', '01'];
  const corner = ([x, y]) => (y === 1 || y === 2 ? RING[x % 4] + (y - 1) : RING[x === 1 ? 0 : 3] + (y === 0 ? 0 : 1));
  const join = (points) => points.map(corner).sort().join();
  const seams = NET.outline.map((from, index) => join([from, NET.outline[(index + 1) % NET.outline.length]]));
  const sides = NET.faces.map(([x, y]) => join([0, 1, 2, 3].map((n) => [x + (n % 2), y + (n >> 1)])));

  expect(new Set(sides).size).toBe(6);
  expect(NET.tabs.flatMap((tab) => [seams[tab], seams[tab]]).sort()).toEqual(seams.toSorted());
});
