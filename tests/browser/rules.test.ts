import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import { BOOK } from '../../client/content/rulebook/book.js';
import { marksIn } from '../../client/content/rulebook/diagrams.js';
import { wordsIn } from '../../client/print/words.js';
import { PHONE } from './support/browser.js';
import { overflow, visit } from './support/learn.js';

const topics = BOOK.flatMap((chapter) => chapter.topics);

test.each(LANGUAGES)(
  'in %s, the rules fit a phone, give each standing and reason, and offer the PDF',
  async (locale) => {
    const { page, strangers } = await visit('/rules', { ...PHONE, locale });
    const { rules: t } = wordsIn(locale);
    expect((await overflow(page))[0]).toBe(0);
    expect(await page.locator('.rule').allTextContents()).toEqual(
      topics
        .flatMap(({ rules }) => rules)
        .map(({ standing, text, why }) =>
          [standing && t(`standing.${standing}`), t(text), why && t('why', { reason: t(why) })].join(''),
        ),
    );

    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(t('download')).tap()]);
    expect(download.suggestedFilename()).toBe(`el-rey-oculto-${locale}.pdf`);
    expect(readFileSync(await download.path(), 'latin1')).toContain(`/Lang (${locale})`);
    expect({ strangers, errors: page.errors }).toEqual({ strangers: [], errors: [] });
  },
);

test('the diagrams carry the marks that the rules give', async () => {
  const { page } = await visit('/rules');
  const shown = await page.$$eval('.board', (boards) =>
    boards.map((board) =>
      Object.fromEntries(
        [...board.querySelectorAll('[data-mark]')].map(({ dataset }) => [dataset.square, dataset.mark]),
      ),
    ),
  );
  const diagrams = topics.flatMap(({ picture }) => picture?.diagram ?? []);
  expect(shown).toEqual(diagrams.map((diagram) => Object.fromEntries(marksIn(diagram))));
});

test('a chapter is reached from the contents by keyboard, and by its address', async () => {
  const { page } = await visit('/rules');
  const inSight = async () => Math.abs((await page.locator('#secret').boundingBox()).y) < 40;
  await page.getByRole('link', { name: 'The hidden king' }).press('Enter');
  await expect.poll(inSight).toBe(true);
  expect(await page.locator(':focus').getAttribute('id')).toBe('secret');

  const address = page.url();
  await page.goto('about:blank');
  await page.goto(address);
  await expect.poll(inSight).toBe(true);
});

test('the PDF of each language downloads under its own name', async () => {
  const { page } = await visit('/rules');
  for (const language of LANGUAGES) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.click(`a[hreflang="${language}"]`)]);
    expect(download.suggestedFilename()).toBe(`el-rey-oculto-${language}.pdf`);
  }
});

test('printed without backgrounds, even from the dark theme, the rules keep their squares and lose their buttons', async () => {
  const { page } = await visit('/rules', { colorScheme: 'dark' });
  const input = await page.pdf({ printBackground: false });
  const pixels = execFileSync('pdftoppm', ['-r', '30', '-'], { input, maxBuffer: 2 ** 26 });
  const darkSquare = Buffer.from('a2ab92'.repeat(4), 'hex');
  expect(pixels.includes(darkSquare)).toBe(true);
  const text = execFileSync('pdftotext', ['-', '-'], { input, encoding: 'utf8' });
  expect(text).toContain('The hidden king');
  expect(text).not.toContain('PDF');
});
