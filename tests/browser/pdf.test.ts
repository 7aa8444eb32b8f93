/** The PDFs as poppler, an independent reader, sees them. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import { BOOK, pdfName } from '../../client/content/rulebook/book.js';
import { DECK } from '../../client/print/cards.js';
import { PAGE } from '../../client/print/paper.js';
import { wordsIn } from '../../client/print/words.js';

const fileOf = (language) => fileURLToPath(new URL(`../../dist/client/${pdfName(language)}`, import.meta.url));

const textOf = (language) => execFileSync('pdftotext', ['-raw', fileOf(language), '-'], { encoding: 'utf8' });
const squeeze = (text) => text.normalize('NFKC').replace(/\s/g, '');

/** A page in grey, with `scale` pixels to a point. */
function render(language, page, scale = 1) {
  const options = ['-gray', '-r', 72 * scale, '-f', page, '-l', page].map(String);
  const image = execFileSync('pdftoppm', [...options, fileOf(language)], { maxBuffer: 2 ** 25 });
  const [header, width, height] = /^P5\s(\d+)\s(\d+)\s255\s/.exec(image.toString('latin1', 0, 30));
  return { width: +width, height: +height, at: (x, y) => image[header.length + y * width + x] };
}

describe.each(LANGUAGES)('the PDF in %s', (language) => {
  test('has every sentence of the book, with no letter missing from its font', () => {
    const { rules } = wordsIn(language);
    const keys = BOOK.flatMap(({ intro, topics }) => [
      intro,
      ...topics.flatMap((topic) => [topic.caption, ...topic.rules.flatMap(({ text, why }) => [text, why])]),
    ]).filter(Boolean);
    const text = squeeze(textOf(language));
    expect(keys.filter((key) => !text.includes(squeeze(rules(key))))).toEqual([]);
  });

  test('starts each deck on an odd page, so that printing it all on both sides gives the cards their backs', () => {
    const pages = textOf(language).split('\f');
    const pageOf = (key) => pages.findIndex((page) => page.split('\n').includes(wordsIn(language).rules(key))) + 1;
    expect([pageOf('sheet.cards.white') % 2, pageOf('sheet.cards.black') % 2]).toEqual([1, 1]);
  });

  test('keeps its ink a quarter of an inch inside Letter paper, whether centred on it or set from the top', () => {
    const [margin, letter] = [18, 792];
    const pages = textOf(language).split('\f').length - 1;
    expect(pages).toBeGreaterThan(6);
    for (let page = 1; page <= pages; page++) {
      const { width, height, at } = render(language, page);
      let outside = 0;
      for (let y = 0; y < height - 1; y++) {
        const safeRow = y >= (height - letter) / 2 + margin && y < letter - margin;
        for (let x = 0; x < width - 1; x++) {
          if (at(x, y) < 255 && !(safeRow && x >= margin && x < width - margin)) outside++;
        }
      }
      expect({ page, outside }).toEqual({ page, outside: 0 });
    }
  });
});

test('all card backs look alike, even cut 4 mm askew', () => {
  const front =
    textOf('en')
      .split('\f')
      .findIndex((page) => page.includes('White’s cards')) + 1;
  // A card is then a whole number of pixels each way.
  const [across, down] = [200, 280];
  const scale = across / DECK.width;
  const left = PAGE.middle - (DECK.columns * DECK.width) / 2;

  for (const page of [front + 1, front + 3]) {
    const { at } = render('en', page, scale);
    for (const shift of [-11.4, 0, 11.4]) {
      const [x0, y0] = [left, DECK.top].map((edge) => Math.round((edge + shift) * scale));
      const shades = new Set();
      let unlike = 0;
      for (let y = 0; y < DECK.rows * down; y++) {
        for (let x = 0; x < DECK.columns * across; x++) {
          const first = at(x0 + (x % across), y0 + (y % down));
          shades.add(first);
          if (Math.abs(at(x0 + x, y0 + y) - first) > 24) unlike++;
        }
      }
      expect(shades.size).toBeGreaterThan(2);
      expect({ page, shift, unlike }).toEqual({ page, shift, unlike: 0 });
    }
  }
});
