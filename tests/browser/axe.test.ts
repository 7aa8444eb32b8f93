import { AxeBuilder } from '@axe-core/playwright';
import { describe, expect, test } from 'vitest';
import { PAGE_PATHS } from '../../shared/protocol/constants.js';
import { replay } from '../../shared/rules/index.js';
import { request } from '../support/client.js';
import { script } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { openOptions } from './support/home.js';
import { dismissFailedProof } from './support/positions.js';
import { atPly, button, square, startGame } from './support/table.js';

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary])),
  ).toEqual([]);
}

describe.each([
  ['light', {}],
  ['dark', PHONE],
])('axe finds no violation in the %s theme', (colorScheme, device) => {
  const options = { colorScheme, ...device };

  test.each([...PAGE_PATHS, '/g/no-such-game'])('on %s', async (path) => {
    const { url } = await startServer();
    const page = await openPage(url + path, options);
    await page.locator('main h1:not(.visually-hidden)').first().waitFor();
    expect(await page.locator('.dead-end').count()).toBe(PAGE_PATHS.includes(path) ? 0 : 1);
    await expectNoViolations(page);
  });

  test('before play: invited, inviting, choosing, and at home with games', async () => {
    const { url } = await startServer();
    const { body } = await request(url, '/api/games', { body: { listed: true, name: 'Pere' } });
    const page = await openPage(`${url}/g/${body.id}`, options);
    await button(page, 'Take the seat').waitFor();
    await expectNoViolations(page);

    await page.goto(`${url}/g/${body.id}#seat=${body.token}`);
    await page.locator('input[value="Qd"]').check();
    await expectNoViolations(page);

    await page.goto(url);
    await expect.poll(() => page.locator('.game-row').count()).toBe(2);
    await expectNoViolations(page);
    await openOptions(page);
    await page.getByRole('radio', { name: 'Other' }).check();
    await expectNoViolations(page);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'settings' }).click();
    await expectNoViolations(page);
  });

  test('in play: with a pass, an offer, a crowning, a dialog and the result', async () => {
    const game = script('crowned Q');
    const steps = replay(game.turns, game.cards);
    const { table, open } = await startGame({ ...game, clock: { initial: 600, increment: 0 } });
    const page = await open('white', options);
    const playThrough = async (ply) => {
      await table.play(...game.moves.slice(table.view.ply, ply + 1));
      await atPly(page, table.view.ply);
    };

    const stops = [steps.findIndex((step) => !step.piece), steps.findIndex((step) => step.crowned)];
    for (const stop of stops.sort((a, b) => a - b)) {
      await playThrough(stop);
      await expectNoViolations(page);
    }
    await table.black.must('chat', { text: 'Bon dia' });
    await table.act(table.black, 'draw', { action: 'offer' });
    await button(page, 'Accept').waitFor();
    await square(page, steps[table.view.ply].piece.square).click();
    await expectNoViolations(page);

    await button(page, 'Change device').click();
    await expectNoViolations(page);
    await page.keyboard.press('Escape');

    await playThrough(steps.length);
    await expectNoViolations(page);
    await dismissFailedProof(page);
    await table.act(table.black, 'rematch', { action: 'offer' });
    await page.locator('.offer .primary:not([aria-disabled="true"])').waitFor();
    await expectNoViolations(page);
    await button(page, 'See the board').click();
    await expectNoViolations(page);
  });
});
