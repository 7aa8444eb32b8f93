import { expect, test } from 'vitest';
import { noPause, isMyTurn } from '../bot/support.js';
import { connect } from '../support/client.js';
import { picker } from '../support/random.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { createFromHome, openOptions } from './support/home.js';
import { atPly, button, chooseCard, move } from './support/table.js';

const idOf = (page) => page.url().split('/').at(-1);

test('a visitor goes from the home page to the end of a game against the computer, and on to a rematch', async () => {
  const { url } = await startServer({ pause: noPause });
  const page = await openPage(url);
  await createFromHome(page, { opponent: 'computer', choose: ['White', 'No dice', 'Strong'] });
  await chooseCard(page, 'Qd');
  await page.getByText('Computer (Strong)').first().waitFor();

  const id = idOf(page);
  const spectator = await connect(url, id);
  const pick = picker(1);
  for (let played = -1; ;) {
    const view = await spectator.until(
      (view) => view.result || (view.ply > played && isMyTurn({ ...view, you: 'white' })),
    );
    if (view.result) break;
    await atPly(page, (played = view.ply));
    await move(page, pick(view.moves));
  }
  const headline = { '0-1': 'Black wins', '1-0': 'White wins' }[spectator.view.result.score] ?? 'Draw';
  await page.getByRole('heading', { name: headline }).waitFor();
  expect(await page.locator('.chat').count()).toBe(0);
  expect(await page.locator('.move-list .turn').count()).toBe(spectator.view.ply);

  await page.getByRole('button', { name: /rematch/i }).click();
  await expect.poll(() => idOf(page)).not.toBe(id);
  await chooseCard(page, 'Pa');
  await atPly(page, 1);
  expect(page.errors).toEqual([]);
});

test('on a phone two taps start a game at level 1, and a level once chosen is remembered', async () => {
  const { url } = await startServer();
  const page = await openPage(url, PHONE);
  await page.getByRole('button', { name: 'Play the computer' }).tap();
  await button(page, 'Start the game').tap();
  await page.locator('input[name="card"]').first().waitFor();
  const { view } = await connect(url, idOf(page));
  expect(Object.values(view.players).map(({ bot }) => bot)).toEqual(expect.arrayContaining([1, null]));
  expect(view).toMatchObject({ dice: 'pieces', clock: null });

  await page.goto(url);
  await openOptions(page, 'computer');
  await page.getByRole('radio', { name: 'Club' }).check();
  await page.reload();
  await openOptions(page, 'computer');
  expect(await page.getByRole('radio', { name: 'Club' }).isChecked()).toBe(true);
});

test('the form shows the level, the pace and a switch, which gives the game hints and takebacks', async () => {
  const page = await openPage((await startServer()).url, PHONE);
  await page.getByRole('button', { name: 'Play the computer' }).tap();
  const shown = (name) => page.getByRole('radio', { name }).isVisible();
  expect([await shown('Club'), await shown('5+3'), await shown('No dice')]).toEqual([true, true, false]);
  await page.getByRole('radio', { name: 'Club' }).check();
  await page.getByLabel('Hints and takebacks').check();
  await button(page, 'Start the game').tap();
  await chooseCard(page, 'Qd');
  await button(page, 'Take back').waitFor();
  await page.getByText('Computer (Club)').first().waitFor();
});

test('after a loss the step below is offered, starts a game on the same terms, and is remembered', async () => {
  const { url } = await startServer({ pause: noPause });
  const page = await openPage(url, PHONE);
  await createFromHome(page, { opponent: 'computer', choose: ['White', 'No dice', 'Casual'] });
  await chooseCard(page, 'Qd');
  await move(page, 'e2e3', 'tap');
  await atPly(page, 2);
  await button(page, 'Resign').tap();
  await page.locator('dialog .primary').tap();
  await button(page, 'Try the Learner level').tap();
  await page.getByText('Computer (Learner)').first().waitFor();
  expect((await connect(url, idOf(page))).view.dice).toBe('off');

  await page.goto(url);
  await openOptions(page, 'computer');
  expect(await page.getByRole('radio', { name: 'Learner' }).isChecked()).toBe(true);
});
