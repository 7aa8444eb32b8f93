import { AxeBuilder } from '@axe-core/playwright';
import { startServer } from '../../support/server.js';
import { LAN_HOST, openPage, PHONE } from './browser.js';
import { square } from './table.js';

export const lessonAt = (page, state) =>
  page
    .locator(
      `.lesson${Object.entries(state)
        .map(([key, value]) => `[data-${key}="${value}"]`)
        .join('')}`,
    )
    .waitFor();

/** The two buttons under a lesson: the one that acts, and the one that goes on. */
export const lessonButtons = (page) => {
  const buttons = page.locator('.lesson-buttons button');
  return { act: buttons.first(), next: buttons.last() };
};

const FREE_CHOICES = {
  'dice.move': 'e2e4',
  'dice.joker': 'd1h5',
  'card.choose': 'c2',
  'choice.pick': 'b1',
  'reading.name': 'c6',
};

/** The squares that a learner touches for a task; none if it is done with the button. */
export const squaresFor = ({ name, answer }) => (answer ?? FREE_CHOICES[name] ?? '').match(/../g) ?? [];

/** Does a lesson by touch, calling `look` as each task is set and at the end. */
export async function tapThrough(page, lesson, look) {
  for (const task of lesson.tasks) {
    await lessonAt(page, { task: task.name, phase: 'asking' });
    await look(task.name);
    const squares = squaresFor(task);
    for (const name of squares) await square(page, name).tap();
    if (squares.length === 0) await lessonButtons(page).act.tap();
  }
  await lessonAt(page, { lesson: lesson.name, phase: 'done' });
  await look(`${lesson.name}.done`);
}

/** A page at a LAN address, with a list of what it asks of other origins. */
export async function visit(path, options) {
  const server = await startServer();
  const origin = server.url.replace('127.0.0.1', LAN_HOST);
  const page = await openPage(null, options);
  const strangers = [];
  page.on('request', (request) => request.url().startsWith(`${origin}/`) || strangers.push(request.url()));
  await page.goto(origin + path);
  await page.locator('h1').waitFor();
  return { server, page, strangers };
}

export const violations = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);

/** By how much the page is wider and taller than a phone's screen. */
export const overflow = (page) =>
  page.$eval(
    'html',
    ({ scrollWidth, scrollHeight }, { width, height }) => [scrollWidth - width, scrollHeight - height],
    PHONE.viewport,
  );
