import { expect, test } from 'vitest';
import { MAX_CHAT_LENGTH } from '../../shared/protocol/constants.js';
import { startServer } from '../support/server.js';
import { openPage, PHONE } from './support/browser.js';
import { createFromHome } from './support/home.js';
import { button, startGame } from './support/table.js';

async function say(page, text) {
  await page.getByLabel('Message').fill(text);
  await page.keyboard.press('Enter');
}

const chatOf = (page) => () => page.locator('.chat-text').allTextContents();

test('nicknames and chat that contain markup appear as typed', async () => {
  const [host, guest] = ['<b>"Pere"</b> &amp; $& {name}', '<img src=x></title><i>'];
  const message = '<script>document.title = 1</script> <a href="/">a  link</a> &lt; {count}';
  const { url } = await startServer();
  const white = await openPage(url);
  await createFromHome(white, { choose: ['White'], nickname: host, listed: true });

  const black = await openPage(url);
  expect(await black.locator('.lobby b').textContent()).toBe(host);
  await black.goto(white.url());
  expect(await black.locator('form h2').textContent()).toBe(`${host} invites you to a game`);
  await black.getByLabel('Your name (optional)').fill(guest);
  await button(black, 'Take the seat').click();
  await black.locator('.deck').waitFor();
  await say(black, message);
  await button(white, 'Show your opponent’s message').click();
  await expect.poll(chatOf(white)).toEqual([message]);

  await black.reload();
  for (const page of [white, black]) {
    await expect.poll(chatOf(page)).toEqual([message]);
    expect(await page.locator('.chat-from').textContent()).toBe(guest);
    expect(await page.locator('[data-side="white"] .player-name').textContent()).toBe(host);
    expect(await page.locator('[data-side="black"] .player-name').textContent()).toBe(guest);
    expect(await page.locator('img, bdi *').count()).toBe(0);
    expect(page.errors).toEqual([]);
  }
});

test('players and spectators talk apart, within a length, and the chat can be muted', async () => {
  const { table, open } = await startGame();
  const [player, spectator] = [await open('white'), await open('spectator')];
  await player.getByText('2 spectators').waitFor();
  await say(spectator, 'It must be the rook');
  await expect.poll(chatOf(spectator)).toEqual(['It must be the rook']);
  await say(player, 'x'.repeat(MAX_CHAT_LENGTH + 20));
  await expect.poll(chatOf(player)).toEqual(['x'.repeat(MAX_CHAT_LENGTH)]);
  expect(await chatOf(spectator)()).toEqual(['It must be the rook']);

  await player.getByLabel('Mute').check();
  await table.black.must('chat', { text: 'Hello?' });
  expect(await chatOf(player)()).toEqual([]);
  await player.getByLabel('Mute').uncheck();
  await expect.poll(chatOf(player)).toContain('Hello?');
});

test('on a phone, the opponent’s message shows above the board and leads to the chat', async () => {
  const { table, open } = await startGame();
  const page = await open('white', PHONE);
  await page.locator('.chat-log').waitFor();
  await table.black.must('chat', { text: 'Good luck' });
  await button(page, 'Black Good luck').tap();
  expect((await page.locator('.chat-text').boundingBox()).y).toBeLessThan(PHONE.viewport.height);
});

test('a new message leaves the list where it is being read, and says that it is there', async () => {
  const { table, open } = await startGame();
  for (let line = 1; line <= 50; line++) await table.black.must('chat', { text: `Line ${line}` });
  const page = await open('white');
  const list = page.locator('.chat-log');
  const toEnd = () => list.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  await list.evaluate((log) => log.scrollTo(0, 40));
  await table.black.must('chat', { text: 'Are you there?' });
  await button(page, 'New messages').waitFor();
  expect(await list.evaluate((log) => log.scrollTop)).toBe(40);

  await button(page, 'New messages').click();
  await table.black.must('chat', { text: 'Hello?' });
  await expect.poll(chatOf(page)).toContain('Hello?');
  expect(await toEnd()).toBeLessThan(2);
  expect(await button(page, 'New messages').count()).toBe(0);
});

test('spectators chat under their names, marked as spectators and in their own direction', async () => {
  const { table, open } = await startGame({ name: 'Pere' });
  const page = await open('spectator');
  await page.getByLabel('Your name').fill('Pere');
  await say(page, 'I resign');
  await expect.poll(chatOf(page)).toHaveLength(1);
  await table.spectator.must('chat', { text: '2 rooks!', name: 'سلمى' });
  await table.spectator.must('chat', { text: 'Hello' });
  await expect
    .poll(() => page.locator('.chat-log p').allInnerTexts())
    .toEqual(['Spectator Pere I resign', 'Spectator سلمى 2 rooks!', 'Spectator Hello']);
  const [name, text] = await Promise.all(['سلمى', '2 rooks!'].map((part) => page.getByText(part).boundingBox()));
  expect(name.x).toBeLessThan(text.x);
});
