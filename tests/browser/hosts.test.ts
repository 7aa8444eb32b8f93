import { expect, test } from 'vitest';
import { LANGUAGES } from '../../client/platform/translation.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { challenge, codeOf, playRealGame, publicServer, report } from '../hosts/support.js';
import { newPlayer, playersTable, ratedTable, seatPlayers } from '../players/support.js';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { openPage, PHONE } from './support/browser.js';
import { expectAccessible, openAs, section } from './support/player.js';
import { atPly, button } from './support/table.js';
import { wordsIn } from './support/words.js';

const INSULT = '<img src=x onerror="document.title=1"> toad https://toads.example';

const menuOf = (page, name) => page.getByRole('button', { name: new RegExp(`^Block or report .${name}`) });
const fitsPhone = async (page) => expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);

test("a stranger's insult waits behind a tap, is reported in two, and a moderator bans its author from a phone", async () => {
  const { url, ana, pere, moderator, wait } = await publicServer();
  const table = await playersTable(url, ana, pere, { listed: true });
  const page = await openAs(ana, url, { ...PHONE, path: `/g/${table.id}` });
  await atPly(page, 0);
  await page.locator('.chat-log').waitFor();
  await table.black.must('chat', { text: INSULT });
  await page.locator('.unread').waitFor();
  expect(await page.content()).not.toContain('toad');
  await button(page, 'Show your opponent’s message').tap();
  await page.getByText(INSULT).waitFor();
  await page.evaluate('scrollTo(0, 0)');
  await table.black.must('chat', { text: 'and more' });
  await page.getByText('and more').waitFor();
  expect(await page.locator('.chat-peek').count()).toBe(0);

  await menuOf(page, 'Pere').tap();
  await button(page, 'Chat').tap();
  await page.getByText('Reported. Thank you.').waitFor();
  await expectAccessible(page);
  await button(page, 'Block').tap();
  await button(page, 'Unblock').waitFor();
  expect(await codeOf(table.black.send('chat', { text: 'again' }))).toBe('blocked');

  const banned = await openAs(pere, url, { path: '/' });
  const host = await openAs(moderator, url, { ...PHONE, path: '/host' });
  await host.getByText(INSULT).waitFor();
  expect(await host.locator('.host-report img, .host-report a[href*="toads"]').count()).toBe(0);
  await fitsPhone(host);
  await expectAccessible(host);
  await button(host, 'Ban').tap();
  await button(host, 'Lift the ban').waitFor();
  await wait(1000);
  await banned.getByText(/The host has banned you.*host@example\.org/).waitFor();
  await button(host, 'Close and erase the report').tap();
  await host.getByText('Open reports: 0').waitFor();
  await host.getByLabel('Log').check();
  await button(host, 'Undo').tap();
  await host.getByText('· undone').waitFor();
  expect((await pere.ask('/api/me')).body.banned).toBeUndefined();

  await page.goto(`${url}/me`);
  await section(page, 'Blocked players').getByRole('button', { name: 'Unblock' }).tap();
  await section(page, 'Blocked players').waitFor({ state: 'detached' });
  expect(await codeOf(table.black.send('chat', { text: 'sorry' }))).toBeUndefined();
});

test('namesakes in the lobby have tags, and a visitor with no player can block one', async () => {
  const { url, ana, wait } = await publicServer();
  const twin = await newPlayer(url, 'ANA');
  for (const player of [ana, twin]) await challenge(player);
  await wait(60_000);
  const page = await openPage(url, PHONE);
  const tags = () => page.locator('.lobby .player-tag').allTextContents();
  await expect
    .poll(async () => (await tags()).sort())
    .toEqual([ana, twin].map(({ id }) => `#${id.slice(0, 4)}`).sort());
  await menuOf(page, 'ANA').tap();
  await button(page, 'Block').tap();
  await expect.poll(() => page.locator('.lobby .game-row b').allTextContents()).toEqual(['Ana']);
  await page.reload();
  await expect.poll(() => page.locator('.lobby .game-row b').allTextContents()).toEqual(['Ana']);
});

test('/host tells its owner the command, and then finds, renames, voids, deletes and posts a notice', async () => {
  const { server, url, ana, pere, wait } = await publicServer();
  const table = await ratedTable(url, pere, ana);
  await table.act(table.black, 'resign');
  await wait(1000);
  const host = await openPage(`${url}/host`, PHONE);
  await button(host, 'Make a player').tap();
  await command((await host.locator('code').textContent()).split(' ').slice(1), server);
  await host.reload();

  await host.getByLabel('Players').check();
  await host.getByLabel('Name or id').fill('per');
  await button(host, 'Search').tap();
  await expect.poll(() => host.locator('.host-player').count()).toBe(1);
  await button(host, 'Void results').tap();
  await host.getByRole('dialog').getByRole('button', { name: 'Void results' }).tap();
  await host.getByText('Rating: 1500 · Rated games: 0').waitFor();
  await button(host, 'Rename').tap();
  await host.getByLabel('New name').fill('Peregrí');
  await host.getByRole('dialog').getByRole('button', { name: 'Rename' }).tap();
  await host.getByText('Peregrí').waitFor();

  await host.getByRole('radio', { name: 'Site' }).check();
  await host.getByLabel('Its link').fill(` ${url}/g/${table.id}#3 `);
  await button(host, 'Delete').tap();
  await host.getByRole('dialog').getByRole('button', { name: 'Delete' }).tap();
  await expect.poll(async () => (await request(url, `/api/games/${table.id}`)).status).toBe(404);
  await host.getByRole('textbox', { name: 'Notice for every page' }).fill('Back at <b>six</b>. '.repeat(9));
  await button(host, 'Post').tap();
  await button(host, 'Take down').waitFor();

  const game = await playersTable(url, ana, pere);
  const page = await openAs(ana, url, { ...PHONE, path: `/g/${game.id}` });
  const notice = page.locator('.site-notice');
  await notice.getByText('Back at <b>six</b>.').waitFor();
  const [over, bar] = [await notice.boundingBox(), await page.locator('.player.top').boundingBox()];
  expect(over.y + over.height).toBeLessThanOrEqual(bar.y);
  await notice.getByRole('button').tap();
  await Promise.all([page.waitForResponse('**/api/site'), page.goto(url)]);
  expect(await notice.count()).toBe(0);
});

test('two who have had their rated games are told before they choose a card', async () => {
  const { url, ana, pere } = await publicServer();
  for (let count = 0; count < 3; count++) await ratedTable(url, ana, pere);
  const { id } = await seatPlayers(ana, pere, { rated: true });
  const page = await openAs(pere, url, { ...PHONE, path: `/g/${id}` });
  const { y, height } = await page.getByText('This game is not rated').boundingBox();
  expect(y + height).toBeLessThan(640);
});

test('the leaders, /about and each part of /host fit a phone in each language', async () => {
  const { url, ana, pere, moderator, wait } = await publicServer({ OPERATOR: 'Club de Mataró' });
  for (const name of ['A', 'B', 'C', 'D', 'E']) {
    const regular = await newPlayer(url, name);
    await playRealGame(url, regular, pere);
    await wait(DAY_MS);
    await playRealGame(url, ana, regular, { rated: true });
  }
  await report(ana, pere);
  await moderator.host(`players/${pere.id}/ban`, {});
  await wait(60_000);
  for (const language of LANGUAGES) {
    const [common, conduct, t] = await Promise.all(
      ['common', 'conduct', 'host'].map((area) => wordsIn(language, area)),
    );
    const page = await openAs(moderator, url, { ...PHONE, locale: language, path: '/' });
    const check = async (locator) => {
      await locator.first().waitFor();
      await fitsPhone(page);
      if (language === 'en') await expectAccessible(page);
    };
    await page.getByRole('link', { name: conduct('nav.leaders') }).tap();
    await check(page.getByRole('row', { name: /1\. Ana/ }));
    await page.goBack();
    await page.getByRole('link', { name: common('nav.about') }).tap();
    await check(page.locator('a[href="mailto:host@example.org"]'));
    await page.getByRole('link', { name: conduct('nav.host') }).tap();
    const parts = {
      reports: '.host-report',
      players: '.host-player',
      site: 'textarea',
      log: '.host-list li',
      usage: '.host-bars',
    };
    for (const [part, content] of Object.entries(parts)) {
      await page.getByRole('radio', { name: t(part), exact: true }).check();
      await check(page.locator(content));
    }
  }
});

test('with LOBBY=off and CHAT=off no page offers strangers, and /about claims neither', async () => {
  const { url } = await publicServer({ LOBBY: 'off', CHAT: 'off' });
  const page = await openPage(url);
  await page.getByRole('button', { name: 'Play a friend' }).click();
  await page.getByText('More options').click();
  await page.getByText('Allow chat').waitFor();
  expect(await page.locator('body').textContent()).not.toMatch(/lobby|leading/i);
  await page.goto(`${url}/about`);
  await page.getByText('This server has no lobby.').waitFor();
  expect(await page.getByText('200 messages').count()).toBe(0);
});
