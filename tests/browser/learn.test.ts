import { expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import de from '../../client/content/locales/learn/de.js';
import { GOOD_PLAY } from '../../client/pages/learn/good-play.js';
import { LESSONS } from '../../client/pages/learn/lessons.js';
import { PHONE } from './support/browser.js';
import { lessonAt, lessonButtons, overflow, squaresFor, tapThrough, violations, visit } from './support/learn.js';
import { puzzleOn, solve } from './support/puzzles.js';
import { announced, button, move, square, standing, TABLE } from './support/table.js';

test.each(LANGUAGES)('in %s, every lesson is done by touch on a phone, without scrolling', async (locale) => {
  const { page, strangers } = await visit('/learn', { ...PHONE, locale });
  const tooBig = [];
  const look = async (name) => {
    const [wide, tall] = await overflow(page);
    if (wide > 0 || tall > 0) tooBig.push({ name, wide, tall });
  };
  for (const lesson of LESSONS) {
    await tapThrough(page, lesson, look);
    await lessonButtons(page).next.tap();
  }
  await page.locator('.finale').waitFor();
  await look('end');
  expect(await page.locator('.stop.done').count()).toBe(LESSONS.length);
  expect({ tooBig, strangers, errors: page.errors }).toEqual({ tooBig: [], strangers: [], errors: [] });
});

test.each(LANGUAGES)('in %s, every lesson in good play opens by its link, and fits a phone', async (locale) => {
  const { page } = await visit('/learn', { ...PHONE, locale });
  const tooBig = [];
  for (const lesson of GOOD_PLAY) {
    await page.goto(new URL(`#${lesson.name}`, page.url()).href);
    await tapThrough(page, lesson, async (name) => {
      const [wide, tall] = await overflow(page);
      if (wide > 0 || tall > 0 || /[{}]/.test(await page.locator('.coach').innerText()))
        tooBig.push({ name, wide, tall });
    });
  }
  await expect.poll(() => page.locator('.stop.done').count()).toBe(GOOD_PLAY.length);
  expect({ tooBig, errors: page.errors }).toEqual({ tooBig: [], errors: [] });
});

test('a lesson in good play is found in the list, and ends in three puzzles and the next lesson', async () => {
  const { page } = await visit('/learn');
  await button(page, 'Lesson 1 of 13').click();
  await page.getByRole('link', { name: 'Counting throws' }).click();
  await page.waitForURL(/#throws$/);
  await button(page, 'Show me').click();
  await button(page, 'Three puzzles').press('Enter');
  for (const number of [1, 2, 3]) {
    await page.getByRole('heading', { name: `Puzzle ${number} of 3` }).waitFor();
    const puzzle = await puzzleOn(page);
    expect(puzzle.themes).toContain('odds');
    await solve(page, puzzle);
    await page.keyboard.press('Enter');
  }
  await lessonAt(page, { lesson: 'mobility' });
});

test('the tutorial is done by keyboard alone, and each thing is announced once, in the page’s language', async () => {
  const { page } = await visit('/learn', { locale: 'de' });
  const focused = (selector) => page.locator(selector).and(page.locator(':focus')).count();
  const tabTo = async (selector, key = 'Tab') => {
    for (let presses = 0; !(await focused(selector)); presses++) {
      expect(presses, `${selector} is out of reach`).toBeLessThan(10);
      await page.keyboard.press(key);
    }
  };
  const walkTo = async (name) => {
    const from = await page.locator(':focus').getAttribute('data-square');
    for (const [axis, keys] of [
      ['ArrowLeft', 'ArrowRight'],
      ['ArrowDown', 'ArrowUp'],
    ].entries()) {
      const distance = name.charCodeAt(axis) - from.charCodeAt(axis);
      for (let step = 0; step < Math.abs(distance); step++) await page.keyboard.press(keys[+(distance > 0)]);
    }
  };

  for (const lesson of LESSONS) {
    for (const task of lesson.tasks) {
      await lessonAt(page, { task: task.name, phase: 'asking' });
      const squares = squaresFor(task);
      const way = (await focused('.lesson-buttons button')) ? 'Shift+Tab' : 'Tab';
      await tabTo(squares.length > 0 ? '.square' : '.lesson-buttons button:first-child', way);
      for (const name of squares) {
        await walkTo(name);
        await page.keyboard.press('Enter');
      }
      if (squares.length === 0) await page.keyboard.press('Enter');
    }
    await lessonAt(page, { lesson: lesson.name, phase: 'done' });
    const texts = lesson.tasks.map(({ name }) => `${de[`${name}.text`]} ${de[`${name}.ask`]}`);
    texts.push(de[`${lesson.name}.done`].replace('{card}', 'Bauer c'));
    await expect.poll(async () => (await announced(page)).filter((text) => texts.includes(text))).toEqual(texts);
    if (lesson.name === 'crowning') {
      expect((await announced(page)).slice(-12).filter((text) => !texts.includes(text))).toEqual([
        'Weiß würfelt: Turm a, Läufer f, Springer g.',
        'Weißer Springer g von g5 nach f7.',
        expect.stringMatching(/\(Bauer a auf a7\) wird gekrönt/),
        'Schwarz würfelt: Bauer a, Bauer d, Turm h.',
        expect.stringMatching(/Krone von a7 nach a6/),
        'Weiß würfelt: Bauer b, Dame d, Bauer g.',
        'Weiße Dame d von d1 nach a4.',
        'Weiß gewinnt.',
      ]);
    }
    await page.keyboard.press('Enter');
    await expect.poll(() => focused('h1')).toBe(1);
  }
  expect(await page.locator('h1').innerText()).toBe(de['end.title']);
});

test('a wrong move is taken back with a hint, and the lesson goes on', async () => {
  const { page } = await visit('/learn');
  await move(page, 'd4d5');
  await page.locator('.goal path').waitFor();
  await standing(page, 'white Pd', 'd4');
  expect((await announced(page)).at(-1)).toBe('Legal, but try this: from d4 to e4.');
  await move(page, 'd4e4', 'drag');
  await lessonAt(page, { task: 'pawn.take' });
  await button(page, 'Show me').click();
  await lessonAt(page, { phase: 'done' });
});

test('the king figure is refused as a card, with a reason', async () => {
  const { page } = await visit('/learn');
  await button(page, 'Your hidden king').click();
  await square(page, 'e1').click();
  await expect.poll(() => page.locator('.coach-ask').innerText()).toBe('Choose a white piece other than the king.');
});

test('a learner who leaves comes back to the lesson after the last one done, and may skip or start again', async () => {
  const { page } = await visit('/learn');
  await button(page, 'The queen').click();
  await move(page, 'd1h5');
  await lessonAt(page, { phase: 'done' });
  await page.reload();
  await lessonAt(page, { lesson: 'king' });
  await button(page, 'Skip').click();
  await lessonAt(page, { lesson: 'check' });
  expect(await page.locator('.stop.done').allInnerTexts()).toEqual(['The queen']);
  await button(page, 'Ready to play').click();
  await button(page, 'Start again').click();
  await lessonAt(page, { lesson: 'pawn' });
  await expect.poll(() => page.locator('.stop.done').count()).toBe(0);
});

test.each([
  ['Play the computer', 'choosing', [1]],
  ['Play a friend', 'waiting', []],
])('"%s" opens such a game, and the tutorial leads back to it', async (name, phase, bots) => {
  const { page, server } = await visit('/learn', PHONE);
  await button(page, 'Ready to play').tap();
  await button(page, name).tap();
  await page.waitForURL(/\/g\//);
  const room = page.url();
  const view = await (await fetch(`${server.url}/api/games/${room.split('/').at(-1)}`)).json();
  expect([view.phase, Object.values(view.players).flatMap((player) => player?.bot ?? [])]).toEqual([phase, bots]);

  await page.locator(TABLE).waitFor();
  await page.getByRole('link', { name: 'Learn', exact: true }).tap();
  await page.locator('.finale').waitFor();
  expect(await overflow(page)).toEqual([0, 0]);
  await page.getByRole('link', { name: 'Back to your game' }).tap();
  await page.waitForURL(room);
});

test.each([
  ['light', PHONE],
  ['dark', {}],
])(
  'axe finds nothing in the tutorial, from first lesson to last page, in the %s theme',
  async (colorScheme, screen) => {
    const { page } = await visit('/learn', { ...screen, colorScheme });
    expect(await violations(page)).toEqual([]);
    await button(page, 'Both kings dead').click();
    await button(page, 'Show me').click();
    await lessonAt(page, { phase: 'done' });
    expect(await violations(page)).toEqual([]);
    await button(page, 'Next').click();
    await page.locator('.finale').waitFor();
    expect(await violations(page)).toEqual([]);
  },
);
