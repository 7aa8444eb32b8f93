import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { ANSWER_MS } from '../../shared/protocol/index.js';
import { playRealGame } from '../hosts/support.js';
import { newPlayer, playersTable } from '../players/support.js';
import { script, scriptedThrows, twinsOf } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { expectAccessible, openAs, section } from './support/player.js';
import { atPly, button, chooseCard, TABLE } from './support/table.js';

async function findOpponent(page, pace = 'Now') {
  await button(page, 'Find an opponent').click();
  await page.getByRole('button', { name: new RegExp(`^${pace}`) }).click();
  await page.locator(TABLE).waitFor();
}

async function siteWithPlayers(options) {
  const { url } = await startServer({ throws: scriptedThrows([]), ...options });
  return { url, ana: await newPlayer(url, 'Ana'), pere: await newPlayer(url, 'Pere') };
}

test('one newcomer seeks and goes to a puzzle, another seeks, and the first is called to the board', async () => {
  const { url } = await startServer({ throws: scriptedThrows([]) });
  const first = await openPage(url, PHONE);
  await first.getByText('No other player is here').waitFor();
  await findOpponent(first);
  await expectAccessible(first);
  await first.getByRole('link', { name: 'A puzzle' }).tap();
  await first.getByRole('link', { name: 'Seeking…' }).waitFor();

  const second = await openPage(url);
  await second.getByText('1 other player is here').waitFor();
  await findOpponent(second);
  await second.getByText('10+5 · rated ·').first().waitFor();
  await first.getByText('has come to play').waitFor();
  await expect.poll(() => first.title()).toMatch(/^● /);
  await first.locator('.site-call').getByRole('link').tap();
  for (const page of [first, second]) await chooseCard(page, 'Nb');
  await first.locator('.table[data-phase="playing"], .tray').first().waitFor();
  expect([first.url(), await first.locator('.site-call, .no-show').count()]).toEqual([second.url(), 0]);
});

test('a seeker whose opponent never comes seeks again, and with nobody there makes it a slow game', async () => {
  const { url, ana, pere } = await siteWithPlayers();
  const { id } = (await ana.ask('/api/me/seek', { body: { pace: 'live' } })).body;
  const page = await openAs(pere, url, { ...PHONE, path: '/' });
  await findOpponent(page);
  await page.getByText('Calling your opponent').waitFor();
  // In real time, since a page whose clock jumps takes its connection for dead.
  const waitFor = (locator) => locator.waitFor({ timeout: 2 * ANSWER_MS });
  await waitFor(page.getByText('Looking for an opponent'));
  expect(await ana.games()).toMatchObject([{ id, result: { reason: 'aborted' } }]);
  await waitFor(page.getByRole('button', { name: 'make it a slow game' }));
  await page.getByRole('button', { name: 'make it a slow game' }).tap();
  await page.getByText('Your challenge is open').waitFor();
  expect((await pere.games()).filter(({ result }) => !result)).toMatchObject([{ days: 3, listed: true }]);
}, 180_000);

test('a name leads to a profile, and its challenge arrives on any page, to be declined or taken', async () => {
  const { url, ana, pere } = await siteWithPlayers();
  await playRealGame(url, ana, pere, { listed: true, rated: true });
  const invited = await openAs(pere, url, { ...PHONE, path: '/rules' });
  const page = await openAs(ana, url, PHONE);
  await section(page, 'Recent opponents').getByRole('link', { name: 'Pere' }).tap();
  await page.getByText('1 won, 0 drawn, 0 lost').waitFor();
  await expectAccessible(page);
  const challenge = async () => {
    await button(page, 'Challenge').tap();
    await button(page, 'Send the challenge').tap();
    await page.getByText('You have challenged').waitFor();
    await invited.locator('.site-call').getByRole('link', { name: 'See' }).tap();
  };
  await challenge();
  await button(invited, 'Decline').tap();
  await expect.poll(async () => (await ana.games())[0].result?.reason).toBe('aborted');
  await page.goto(`${url}/p/${pere.id}`);
  await challenge();
  await invited.locator('form .primary').tap();
  await page.locator('.seat-taken').getByText('Pere').waitFor();

  await invited.goto(`${url}/me`);
  await invited.getByLabel('Refuse all challenges').tap();
  await expect.poll(() => invited.getByLabel('Refuse all challenges').isChecked()).toBe(true);
  await page.goto(`${url}/p/${pere.id}`);
  await page.getByText('takes no challenges').waitFor();
  const home = await openPage(url);
  await home.locator('.featured').getByText('A recent game').waitFor();
  await home.locator('.featured').getByText('Pere').waitFor();
});

test("twins give their owner the same picture, GIF and embed, until the game's end shows the cards", async () => {
  const game = script('both sides are crowned');
  const { moves, captured, alive } = twinsOf(game, 'white');
  let html;
  const blog = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html)).listen(
    0,
    '127.0.0.1',
  );
  await once(blog, 'listening');
  onTestFinished(() => void blog.close().closeAllConnections());

  const seen = [];
  for (const cards of [captured, alive]) {
    const { url, ana, pere } = await siteWithPlayers({ throws: scriptedThrows(game.turns) });
    const table = await playersTable(url, ana, pere, { dice: game.dice, cards });
    await table.play(...moves);
    const page = await openAs(ana, url, { path: `/g/${table.id}` });
    await atPly(page, table.view.ply);
    await button(page, 'Share').click();
    const save = async (name) => {
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click({ delay: 500 })]);
      return (await readFile(await download.path())).toString('base64');
    };
    const during = [await save('Picture'), await save('Animated GIF')];
    html = await page.getByLabel('HTML for another site').inputValue();

    const reader = await page.context().newPage();
    await reader.goto(`http://127.0.0.1:${blog.address().port}/`);
    const embed = reader.frameLocator('iframe').locator('.embed');
    await embed.getByText('Watch live').waitFor();
    during.push((await embed.innerHTML()).replace(/href=".*?"/, ''));
    await table.act(table.black, 'resign');
    await expect.poll(() => embed.locator('.card.face-up').count()).toBe(2);
    await page.bringToFront();
    await page.locator('.reveal').waitFor();
    if ((await page.getByRole('dialog').count()) === 0) await button(page, 'Share').click();
    seen.push({ during, end: await save('Picture') });
  }
  expect(seen[0].during.map((one, at) => one === seen[1].during[at])).toEqual([true, true, true]);
  expect([seen[0].end === seen[1].end, atob(seen[0].during[1]).slice(0, 6)]).toEqual([false, 'GIF89a']);
});
