import { expect, test } from 'vitest';
import { DAY_MS } from '../../shared/protocol/constants.js';
import { fakePushService, newPlayer, playersTable, PUSH_ORIGIN, seatPlayers } from '../players/support.js';
import { request } from '../support/client.js';
import { scriptedThrows } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { createFromHome, inSight, openOptions, setHidden } from './support/home.js';
import { ALLOWING, expectAccessible, keyIn, openAs, stubSubscribing, withStorage } from './support/player.js';
import { atPly, button, chooseCard, move, standing, TABLE } from './support/table.js';

const idOf = (page) => page.url().split('/').at(-1);
const bar = (page, side) => page.locator(`.player[data-side="${side}"]`);

async function twoPlayers(options) {
  const { url } = await startServer(options);
  return { url, ana: await newPlayer(url, 'Ana'), pere: await newPlayer(url, 'Pere') };
}

test('a stranger takes up an open challenge; its host is notified, answers from a second device, and it ends rated', async () => {
  const { url } = await startServer({ throws: scriptedThrows([]), env: { PUSH_ORIGINS: PUSH_ORIGIN } });
  const device = fakePushService().addDevice();
  const host = await openPage(null, { ...PHONE, ...ALLOWING });
  await stubSubscribing(host, device.subscription);
  await host.goto(url);
  await createFromHome(host, { opponent: 'anyone', choose: ['Days'], rated: true, nickname: 'Ana' });
  const id = idOf(host);
  await host.getByText('The challenge stays open for two weeks, even while').waitFor();
  expect(await host.locator('.notify-prompt').count()).toBe(0);
  await chooseCard(host, 'Nb');
  await button(host, 'Notify me').waitFor();
  await host.evaluate(() => globalThis.scrollTo(0, 0));
  expect(await Promise.all([button(host, 'Notify me'), host.getByText('You can leave now')].map(inSight))).toEqual([
    true,
    true,
  ]);
  await button(host, 'Notify me').tap();
  await host.getByText('Notifications are on').waitFor();
  await host.goto(`${url}/me`);
  await button(host, 'Show my link and code').tap();
  const code = await host.locator('.my-code').textContent();
  await host.close();

  const guest = await openPage(url, PHONE);
  await guest.getByRole('link', { name: /Ana.*1500, provisional.*Open challenge.*3 days a move · rated/ }).tap();
  await guest.getByText('it counts for both players’ ratings').waitFor();
  await guest.getByText('A slow game').waitFor();
  expect([await keyIn(guest), await inSight(button(guest, 'Take the seat'))]).toEqual([undefined, true]);
  await guest.getByLabel('Your name (optional)').fill('Pere');
  await button(guest, 'Take the seat').tap();
  await chooseCard(guest, 'Pe');
  await move(guest, 'e2e4', 'tap');
  await bar(guest, 'black').getByText('3 days left').waitFor();
  expect(await guest.locator('.presence.away').count()).toBe(0);
  await expect.poll(() => device.received.at(-1)).toMatchObject({ gameId: id, reason: 'turn', language: 'en' });

  const second = await openPage(`${url}/me`);
  await second.getByLabel('Your code').fill(code);
  await second.keyboard.press('Enter');
  await second.getByRole('link', { name: /Pere/ }).click();
  await second.getByText('Meanwhile: White pawn e from e2 to e4').waitFor();
  await expectAccessible(second);
  await move(second, 'e7e5');
  await standing(guest, 'black Pe', 'e5');

  await button(guest, 'Resign').tap();
  await guest.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  // Scripted throws are not the seed's, as the proof then says.
  for (const page of [guest, second]) await page.getByRole('dialog', { name: /proof/i }).getByLabel('Close').click();
  await expect.poll(() => bar(second, 'black').innerText()).toMatch(/Ana\s*1500\?\s*\+162/);
  await expect.poll(() => bar(guest, 'white').innerText()).toMatch(/Pere\s*1500\?\s*−162/);
  for (const page of [guest, second]) expect(await page.locator('.reveal .score').innerText()).toContain('0–1');

  await button(second, 'Rematch').click();
  await button(guest, 'Accept').tap();
  for (const page of [guest, second]) await page.getByRole('heading', { name: 'Choose your hidden king' }).waitFor();
  expect([idOf(second) === id, idOf(second) === idOf(guest), second.errors]).toEqual([false, true, []]);
});

test('days and rated are remembered, rated needs the default dice, and a sixth challenge is explained', async () => {
  const { url, ana } = await twoPlayers();
  for (let count = 0; count < 4; count++) await ana.ask('/api/games', { body: { days: 1, listed: true } });
  const page = await openAs(ana, url, { path: '/', ...PHONE });
  const dialog = await openOptions(page, 'anyone');
  await dialog.getByRole('radio', { name: 'Days' }).check();
  await dialog.getByLabel('Time for each move').selectOption('14');
  await dialog.getByLabel('Rated').check();
  await dialog.getByRole('radio', { name: 'By kind' }).check();
  expect(await dialog.getByLabel('Rated').isDisabled()).toBe(true);
  await expectAccessible(page);
  await dialog.getByLabel('Your name (optional)').fill('Aina');
  await button(page, 'List the game').tap();
  await page.locator(TABLE).waitFor();
  expect((await request(url, `/api/games/${idOf(page)}`)).body).toMatchObject({ days: 14, rated: false, clock: null });
  expect((await ana.ask('/api/me')).body.name).toBe('Aina');

  await page.goto(url);
  await openOptions(page, 'anyone');
  await dialog.getByRole('radio', { name: 'By piece' }).check();
  expect([
    await dialog.getByLabel('Time for each move').inputValue(),
    await dialog.getByLabel('Rated').isChecked(),
  ]).toEqual(['14', true]);
  await button(page, 'List the game').tap();
  await dialog.getByText('five open challenges').waitFor();
});

test('when no player can be made, a rated game says why and a casual one goes on', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  await page.route('**/api/players', (route) => route.abort());
  const dialog = await openOptions(page);
  await dialog.getByLabel('Rated').check();
  await button(page, 'Create the game').click();
  await dialog.getByText('A rated game needs').waitFor();
  await dialog.getByLabel('Rated').uncheck();
  await button(page, 'Create the game').click();
  await page.getByRole('heading', { name: 'Invite a friend' }).waitFor();
});

test('with only the cookie, your games are listed by deadline, and each leads to the next, with or without a move', async () => {
  const { url, ana, pere } = await twoPlayers();
  const later = await playersTable(url, ana, pere, { days: 5, dice: 'off' });
  const sooner = await playersTable(url, ana, pere, { days: 1, dice: 'off' });
  const reads = [];
  const prepare = (page) => page.on('request', (sent) => sent.url().includes('/api/games/') && reads.push(sent.url()));
  const page = await openAs(ana, url, { path: '/', prepare, ...PHONE, timezoneId: 'Asia/Tokyo' });
  await expect
    .poll(() => page.locator('.own-games .game-row').allInnerTexts())
    .toEqual(
      [/Ana.*Pere.*Your turn · 24 hours left/s, /Your turn · 5 days left/].map((text) => expect.stringMatching(text)),
    );
  expect(reads).toEqual([]);

  await page.locator('.own-games .game-row').first().tap();
  const { deadline } = (await request(url, `/api/games/${sooner.id}`)).body;
  const inTokyo = new Date(deadline).toLocaleTimeString('en-GB', { timeZone: 'Asia/Tokyo', timeStyle: 'short' });
  expect(await page.locator('.deadline').innerText()).toContain(inTokyo.replace(/^0/, ''));
  expect(await page.locator('.notify-prompt').count()).toBe(0);
  for (const days of ['5 days', '24 hours']) {
    await button(page, 'Next game').tap();
    await bar(page, 'white').getByText(`${days} left`).waitFor();
  }
  await move(page, 'e2e4', 'tap');
  await page.locator('.notify-prompt').waitFor();
  await button(page, 'Next game').tap({ trial: true });
  expect(await Promise.all([button(page, 'Next game'), page.locator('.notify-prompt')].map(inSight))).toEqual([
    true,
    true,
  ]);
  await expectAccessible(page);
  await button(page, 'Next game').tap();
  await bar(page, 'white').getByText('5 days left').waitFor();
  expect(idOf(page)).toBe(later.id);

  await page.clock.setFixedTime(Date.now() + 4.5 * DAY_MS);
  for (const hidden of [true, false]) await setHidden(page, hidden);
  await page
    .locator('.deadline.hurry')
    .getByText(/^1[12] hours left/)
    .waitFor();
});

test('a returning player is shown the moves and passes since they last looked, and only once', async () => {
  const stuck = { throw: ['Ra', 'Bc', 'Rh'] };
  const { url, ana, pere } = await twoPlayers({ throws: scriptedThrows([{}, {}, stuck]) });
  const table = await playersTable(url, ana, pere, { days: 3 });
  await table.play('e2e3', 'e7e5', 'd7d6');
  const page = await openAs(ana, url, { path: `/g/${table.id}`, ...PHONE });
  const news = page.locator('.meanwhile');
  expect(await news.innerText()).toMatch(/played \S*e5, you passed, your opponent played \S*d6/);
  expect(await inSight(news)).toBe(true);
  await button(page, 'Show').tap();
  await standing(page, 'black Pd', 'd7');

  await page.reload();
  await atPly(page, 4);
  expect(await news.count()).toBe(0);
  await move(page, 'h2h3', 'tap');
  await atPly(page, 5);
  await setHidden(page, true);
  await table.play('h7h6');
  await atPly(page, 6);
  await setHidden(page, false);
  await news.getByText('h7 to h6').waitFor();
});

test('a lapsed token loses no seat that the cookie opens', async () => {
  const { url, ana, pere } = await twoPlayers();
  const { id, tokens } = await seatPlayers(ana, pere);
  const renewed = (await ana.ask('/api/me/key', { body: {} })).body;
  const storage = withStorage(url, { seats: [{ id, side: 'white', token: tokens.white }] });
  const page = await openAs(renewed, url, { path: `/g/${id}`, ...storage });
  await chooseCard(page, 'Nb');
  await page.getByText('Your card is chosen').waitFor();
  expect(await page.locator('.toast').count()).toBe(0);
});
