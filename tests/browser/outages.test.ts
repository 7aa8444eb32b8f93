import { join } from 'node:path';
import { expect, test } from 'vitest';
import { request } from '../support/client.js';
import { runCli } from '../support/process.js';
import { startServer, tempDir } from '../support/server.js';
import { Table } from '../support/table.js';
import { openPage } from './support/browser.js';
import { createFromHome, openOptions } from './support/home.js';
import { atPly, button, enter, move, standing, startGame } from './support/table.js';
import { startWire } from './support/wire.js';

const lost = (page) => page.getByText('Connection lost').waitFor();
const chatOf = (page) => () => page.locator('.chat-text').allTextContents();
const alertOf = (page) => page.getByRole('alert').textContent();

async function say(page, text) {
  await page.getByLabel('Message').fill(text);
  await page.keyboard.press('Enter');
}

/** White's page, behind a wire that can fail. `prepare` sets the wire up before the visit. */
async function wiredGame(prepare = () => {}) {
  const { server, table } = await startGame();
  const wire = await startWire(server.url);
  prepare(wire);
  const page = await enter(await openPage(), wire.url, table.id, table.tokens.white);
  return { server, table, wire, page };
}

test('after an outage that swallows every attempt, the player is back and no attempt is left open', async () => {
  const { table, wire, page } = await wiredGame();
  wire.lose('up', 'down');
  await table.play('e2e4', 'e7e5');
  await lost(page);
  await expect.poll(wire.hanging).toBeGreaterThan(0);
  wire.mend();
  await atPly(page, 2);
  await expect.poll(wire.hanging).toBe(0);
});

test('where upgrades go unanswered there is a board, and it outlasts a change of network', async () => {
  const { table, wire, page } = await wiredGame((wire) => wire.ignoreUpgrades());
  await move(page, 'e2e4');
  await table.spectator.until(({ ply }) => ply === 1);
  wire.forget();
  await table.play('e7e5');
  await atPly(page, 2);
});

test('a request is answered after a change of network has killed all the browser’s idle connections', async () => {
  const wire = await startWire((await startServer()).url);
  const page = await openPage(wire.url);
  const dialog = await openOptions(page);
  await page.waitForLoadState('networkidle');
  // With the lobby's socket let off, nothing but the request itself finds the connections dead.
  wire.forget({ sockets: false });
  const answered = page.waitForResponse((response) => response.request().method() === 'POST');
  await dialog.locator('.primary').click();
  expect(new URL((await answered).url()).pathname).toBe('/api/players');
});

test('a game goes on over round trips of two seconds, from a new connection on', async () => {
  const { table, wire, page } = await wiredGame();
  wire.cut();
  wire.delay(2000);
  wire.mend();
  await move(page, 'e2e4');
  await table.spectator.until(({ ply }) => ply === 1);
  await table.play('e7e5');
  await atPly(page, 2);
  expect([await alertOf(page), await page.locator('.link-state').count()]).toEqual(['', 0]);
});

test('a request for a seat that was swallowed is made again', async () => {
  const { url } = await startServer();
  const { body } = await request(url, '/api/games', { body: {} });
  const page = await openPage(`${url}/g/${body.id}`);
  await page.route('**/join', () => {}, { times: 2 });
  await button(page, 'Take the seat').click();
  await page.locator('.deck').waitFor();
  expect(await alertOf(page)).toBe('');
});

test('after a restore, an open tab shows the game and the chat as the server has them', async () => {
  const { server, table, wire, page } = await wiredGame();
  const backup = join(tempDir(), 'backup.sqlite');
  await table.play('e2e4');
  expect(runCli(['backup', backup], { env: server.env }).status).toBe(0);
  await table.play('e7e5', 'd2d4');
  for (const text of ['Gone', 'Gone too']) await table.black.must('chat', { text });
  await expect.poll(chatOf(page)).toHaveLength(2);
  wire.cut();
  await server.close();

  const env = { ...server.env, DATA_DIR: tempDir() };
  expect(runCli(['restore', backup], { env }).status).toBe(0);
  const restored = await Table.connect((await startServer({ env })).url, table);
  await restored.play('c7c5');
  await restored.black.must('chat', { text: 'Again' });
  wire.mend();

  await atPly(page, 2);
  expect(await alertOf(page)).toContain('gone back to an earlier point');
  for (const [piece, on] of Object.entries({ 'black Pc': 'c5', 'black Pe': 'e7', 'white Pd': 'd2' }))
    await standing(page, piece, on);
  await expect.poll(chatOf(page)).toEqual(['Again']);
});

test('an unsent move and message outlast a reload, and stay out of another tab', async () => {
  const { server, table, wire, page } = await wiredGame();
  const other = await page.context().newPage();
  wire.lose('up');
  await move(page, 'e2e4');
  await say(page, 'Sorry, my train');
  await page.getByText('not sent yet').waitFor();
  await page.getByLabel('Message').fill('Half a');
  await page.goto('about:blank');
  wire.mend();

  await enter(other, wire.url, table.id);
  await standing(other, 'white Pe', 'e2');
  expect((await request(server.url, `/api/games/${table.id}`)).body.ply).toBe(0);
  await enter(page, wire.url, table.id);
  await atPly(other, 1);
  await expect.poll(chatOf(other)).toEqual(['Sorry, my train']);
  expect(await page.getByLabel('Message').inputValue()).toBe('Half a');
});

test('an unsent move is still sent after a link to another page', async () => {
  const { server, table } = await startGame();
  const wire = await startWire(server.url);
  const page = await enter(await openPage(), wire.url, table.id, table.tokens.white);
  // The home page's files must be at hand while the wire is cut.
  await page.route(/\/assets\//, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(wire.url, server.url) }) }),
  );
  wire.cut();
  await move(page, 'e2e4');
  await page.locator('header a').first().click();
  await page.locator('.table').waitFor({ state: 'detached' });
  wire.mend();
  expect((await table.black.until(({ ply }) => ply === 1)).fen).toContain('4P3');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test.each(['up', 'down'])(
  'a resignation that loses its way %s ends the game, and never shows as failed',
  async (way) => {
    const { table, wire, page } = await wiredGame();
    await table.play('e2e4', 'e7e5');
    await button(page, 'Resign').click();
    await page.getByRole('dialog').locator('.primary:not([aria-disabled="true"])').waitFor();
    wire.lose(way);
    await button(page.getByRole('dialog'), 'Resign').click();
    await expect.poll(wire.dropped).toBeGreaterThan(0);
    wire.cut();
    await page.getByText('What you did will be sent').waitFor();
    expect(await alertOf(page)).toBe('');
    wire.mend();
    await page.locator('[data-phase="over"]').waitFor();
    expect(await alertOf(page)).toBe('');
  },
);

test('the lobby outlasts a change of network', async () => {
  const { url } = await startServer();
  const wire = await startWire(url);
  const list = (name) => request(url, '/api/games', { body: { name, listed: true } });
  await list('Pere');
  const page = await openPage(wire.url);
  await page.locator('.lobby').getByText('Pere').waitFor();
  wire.forget();
  await list('Simon');
  await page.locator('.lobby').getByText('Simon').waitFor();
});

test('a game is created although the first request for it was swallowed', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  await page.route('**/api/games', () => {}, { times: 1 });
  await createFromHome(page);
  expect(await alertOf(page)).toBe('');
});
