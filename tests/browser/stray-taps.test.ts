import { expect, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { finger } from './support/finger.js';
import { lessonAt, lessonButtons, violations, visit } from './support/learn.js';
import { atPly, button, chooseCard, enter, marks, square, startGame } from './support/table.js';

const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
const PROMOTING = ['a2a4', 'h7h6', 'a4a5', 'h6h5', 'a5a6', 'h5h4', 'a6b7', 'h4h3'];

const dialog = (page) => page.locator('dialog[open]');
const highlighted = (page) => page.$$eval('.deck :checked', (radios) => radios.map(({ value }) => value));

/** A game whose host, White, is waiting for a friend. */
async function invitation() {
  const { url } = await startServer();
  const { id, token } = (await request(url, '/api/games', { body: { side: 'white' } })).body;
  return {
    host: await connect(url, id, token),
    open: async (who, options) => enter(await openPage(null, options), url, id, who === 'host' ? token : undefined),
    join: () => request(url, `/api/games/${id}/join`, { body: { name: 'Ana' } }),
  };
}

test('a double tap on "Take the seat" picks no card, and "At random" only highlights one', async () => {
  const { host, open } = await invitation();
  const page = await open('guest', PHONE);
  const thumb = await finger(page);
  await thumb.tap(button(page, 'Take the seat'));
  await thumb.tapAgain(button(page, 'At random'));
  expect(await highlighted(page)).toEqual([]);

  await button(page, 'At random').tap();
  expect(await highlighted(page)).toHaveLength(1);
  await chooseCard(page, 'Qd');
  await page.locator('.chosen').waitFor();
  await host.must('abort', {});
  expect((await host.until(({ result }) => result)).cards.black).toBe('Qd');
});

test.each([
  ['upright', PHONE],
  ['sideways', SIDEWAYS],
])(
  'on a phone held %s, every button before play is in sight, and stays put as the friend arrives',
  async (_, phone) => {
    const { open, join } = await invitation();
    const options = { ...phone, locale: 'de' };
    const [page, guest] = [await open('host', options), await open('guest', options)];
    const bottoms = (on, selector) =>
      on.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().bottom));
    const fits = async (on, selector, count) => {
      const all = await bottoms(on, selector);
      expect(all.map((bottom) => bottom <= phone.viewport.height)).toEqual(Array(count).fill(true));
    };
    await page.evaluate(() => globalThis.document.fonts.ready);
    await fits(page, '.invite button, .deck-buttons button', 3);
    await fits(guest, '.preparation button', 1);

    const before = await bottoms(page, '.preparation button');
    await join();
    await page.getByRole('heading', { name: /Ana.? hat Platz genommen/ }).waitFor();
    expect(await bottoms(page, '.preparation button')).toEqual(before);
    expect(await violations(page)).toEqual([]);
    await page.reload();
    await page.locator('.deck').waitFor();
    await fits(page, '.deck-buttons button', 2);
  },
);

test('Abort before play asks first, and a double tap neither answers nor dismisses the question', async () => {
  const { host, open } = await invitation();
  const page = await open('host', PHONE);
  const thumb = await finger(page);
  await thumb.tap(button(page, 'Abort'));
  await thumb.tapAgain();
  await thumb.tapAgain(button(dialog(page), 'Abort'));
  expect(await dialog(page).count()).toBe(1);
  await host.must('choose', { card: 'Pa' });
  await button(dialog(page), 'Abort').tap();
  expect((await host.until(({ result }) => result)).result.reason).toBe('aborted');
});

test('a button that has just moved ignores a press, even one that is held, and never looks disabled', async () => {
  const { open } = await invitation();
  const page = await open('host');
  const choose = page.locator('.deck-buttons .primary');
  await page.locator('input[value="Qd"]').check();
  await choose.hover();
  const thumb = await page.context().newCDPSession(page);
  const { x, y } = await choose.boundingBox();
  const [movedAt, opacity] = await choose.evaluate(async (element) => {
    const now = Date.now();
    element.parentElement.style.marginTop = '60px';
    while (!element.dataset.arming) await new Promise(globalThis.requestAnimationFrame);
    return [now, globalThis.getComputedStyle(element).opacity];
  });
  expect(opacity).toBe('1');
  const at = { x: x + 20, y: y + 80, button: 'left', clickCount: 1 };
  await thumb.send('Input.dispatchMouseEvent', { ...at, type: 'mousePressed', timestamp: (movedAt + 50) / 1000 });
  await page.locator('.deck-buttons .primary:active:not([data-arming])').waitFor();
  await thumb.send('Input.dispatchMouseEvent', { ...at, type: 'mouseReleased' });
  expect(await choose.textContent()).toBe('Choose queen d');
});

test('offline, the highlight stays on the card that is being sent', async () => {
  const { host, open } = await invitation();
  const page = await open('host');
  await page.context().setOffline(true);
  await page.locator('.link-state.lost').waitFor();
  await chooseCard(page, 'Nb');
  await square(page, 'd1').click();
  for (const other of [page.locator('input[value="Ra"]'), button(page, 'At random')])
    await other.click({ force: true });
  expect(await highlighted(page)).toEqual(['Nb']);
  await page.context().setOffline(false);
  expect((await host.until(({ cards }) => cards.white)).cards.white).toBe('Nb');
});

test('a piece that was touched to see its reach is not in hand when the turn comes', async () => {
  const { table, open } = await startGame();
  await table.play('e2e4');
  const page = await open('white', PHONE);
  await square(page, 'e4').tap();
  expect(await marks(page)).toHaveProperty('d5');
  await table.play('d7d5');
  await atPly(page, 2);
  await square(page, 'd5').tap();
  expect(await page.locator('.looking .selected').getAttribute('data-square')).toBe('d5');
  expect(await page.locator('[data-piece="white Pe"]').getAttribute('data-on')).toBe('e4');
});

test('neither a double tap nor a held key answers the promotion chooser', async () => {
  const { table, open } = await startGame();
  await table.play(...PROMOTING);
  const page = await open('white', PHONE);
  const thumb = await finger(page);
  await square(page, 'b7').tap();
  await thumb.tap(square(page, 'a8'));
  await thumb.tapAgain();
  expect(await page.locator('.promotion').count()).toBe(1);

  for (const key of ['Enter', 'Space']) {
    await page.keyboard.press('Escape');
    await square(page, 'b7').press('Enter');
    await square(page, 'a8').focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect(await page.locator('.promotion').count()).toBe(1);
  }
});

test('a question is withdrawn when it would come to mean something else', async () => {
  const { table, open } = await startGame();
  await table.play('e2e4');
  const page = await open('white', PHONE);
  const thumb = await finger(page);
  await thumb.tap(button(page, 'Abort'));
  await dialog(page).waitFor();
  await table.play('e7e5');
  await atPly(page, 2);
  await thumb.tapAgain(button(page, 'Resign'));
  expect(await dialog(page).count()).toBe(0);

  await square(page, 'd2').tap();
  await button(page, 'Offer a draw').tap();
  await dialog(page).waitFor();
  expect(await marks(page)).toEqual({});
  await table.act(table.black, 'draw', { action: 'offer' });
  await dialog(page).waitFor({ state: 'detached' });
});

test('a double tap or a held key skips no lesson and no task', async () => {
  const { page } = await visit('/learn', PHONE);
  const { act, next } = lessonButtons(page);
  const thumb = await finger(page);
  const place = () => page.$eval('.lesson', ({ dataset }) => `${dataset.task} ${dataset.phase}`);
  await thumb.tap(next);
  await thumb.tapAgain();
  expect(await place()).toBe('knight.slide asking');

  await button(page, 'The queen').press('Enter');
  await thumb.tap(act);
  await thumb.tapAgain();
  expect(await place()).toBe('queen.take done');

  await button(page, 'Next').press('Enter');
  await lessonAt(page, { lesson: 'king' });
  await act.focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  expect(await place()).toBe('king.take done');
});
