import { expect, test } from 'vitest';
import { request } from '../support/client.js';
import { openPage } from './support/browser.js';
import { atPly, button, enter, move, startGame } from './support/table.js';
import { startWire } from './support/wire.js';

/** What Black has been told of White's presence since this call. */
function watchWhite({ black }) {
  const from = black.messages.length;
  return () => black.messages.slice(from).flatMap(([name, presence]) => (name === 'presence' ? presence.white : []));
}

/** Closes White's own socket. Returns how many of the WebSockets opened from then on the server still holds. */
async function leaveWhiteToBrowsers(server, table) {
  table.white.socket.close();
  await table.black.until((_, { presence }) => !presence.white);
  const opened = [];
  server.app.http.server.on('upgrade', (_, socket) => opened.push(socket));
  return () => opened.filter((socket) => !socket.destroyed).length;
}

test('one seat works in two tabs, and the player is absent only when both are closed', async () => {
  const { server, table, open } = await startGame();
  const sockets = await leaveWhiteToBrowsers(server, table);
  const first = await open('white');
  const second = await enter(await first.context().newPage(), server.url, table.id);
  const black = await open('black');
  const told = watchWhite(table);

  await move(first, 'e2e4');
  await move(black, 'e7e5');
  await move(second, 'd2d4');
  await atPly(first, 3);

  await first.close();
  await expect.poll(sockets).toBe(2);
  await move(black, 'd7d5');
  await move(second, 'a2a3');
  await table.black.until(({ ply }) => ply === 5);
  expect(told()).not.toContain(false);
  expect(await black.locator('.presence.here').count()).toBe(1);

  await second.close();
  await black.getByText('away', { exact: true }).waitFor();
});

test('an old socket timing out doesn’t mark the player absent', async () => {
  const { server, table } = await startGame();
  const sockets = await leaveWhiteToBrowsers(server, table);
  const wire = await startWire(server.url);
  const page = await enter(await openPage(), wire.url, table.id, table.tokens.white);
  await table.black.until((_, { presence }) => presence.white);
  const told = watchWhite(table);

  wire.strand();
  await expect.poll(sockets).toBe(2);
  await expect.poll(sockets, { timeout: 90_000 }).toBe(1);

  await move(page, 'e2e4');
  await table.black.until(({ ply }) => ply === 1);
  expect(told()).not.toContain(false);
  expect(table.black.presence.white).toBe(true);
});

test('a recovery link moves the seat, and its token reaches no URL, log or shared link', async () => {
  const { server, table, open } = await startGame();
  const token = table.tokens.white;
  const old = await open('white');
  const link = `${server.url}/g/${table.id}#seat=${token}`;

  const page = await openPage();
  const requested = [];
  page.on('request', (request) => requested.push(request.url(), request.headers().referer));
  page.on('websocket', (socket) => requested.push(socket.url()));
  await page.goto(link);
  await move(page, 'e2e4');
  await atPly(old, 1);
  await button(page, 'Share').click();

  expect(page.url()).toBe(`${server.url}/g/${table.id}`);
  expect(await page.getByLabel('Link to this game').inputValue()).toBe(page.url());
  expect([...requested, ...server.logs, await page.content()].join('\n')).not.toContain(token);
});

test('a wrong recovery link is refused, and the seat already here is kept', async () => {
  const { server, table, open } = await startGame();
  const page = await open('white');
  await page.goto(`${server.url}/g/${table.id}#seat=${table.tokens.black.slice(1)}`);
  await page.getByText('That private link is not valid').waitFor();
  await move(page, 'e2e4');
  expect((await table.black.until(({ ply }) => ply === 1)).ply).toBe(1);
});

test('a browser that denies storage can still play for the visit', async () => {
  const { server, table } = await startGame();
  const page = await openPage();
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await enter(page, server.url, table.id, table.tokens.white);
  await move(page, 'e2e4');
  expect((await table.black.until(({ ply }) => ply === 1)).ply).toBe(1);
});

test('a recovery link whose request fails keeps its token through a reload, out of the address bar', async () => {
  const { server, table } = await startGame();
  const page = await openPage();
  await page.route('**/api/games/*', (route) => route.abort());
  await page.goto(`${server.url}/g/${table.id}#seat=${table.tokens.white}`);
  await page.getByText('Your private link is kept').waitFor();
  expect(page.url()).toBe(`${server.url}/g/${table.id}`);
  await page.reload();
  await page.unrouteAll();
  await move(page, 'e2e4');
  expect((await table.black.until(({ ply }) => ply === 1)).ply).toBe(1);
});

const seatsOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('rey-oculto:seats')));

test('the other side’s recovery link replaces the seat only if the player says so', async () => {
  const { server, table, open } = await startGame();
  const page = await open('white');
  for (const [answer, side] of [
    ['Keep my seat', 'white'],
    ['Switch', 'black'],
  ]) {
    await page.goto(`${server.url}/g/${table.id}#seat=${table.tokens.black}`);
    await button(page, answer).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.locator(`[data-side="${side}"]`).getByText('(you)').waitFor();
    expect(await seatsOf(page)).toEqual([{ id: table.id, side, token: table.tokens[side] }]);
  }
});

test.each(['the home page', 'the old room', 'the new room'])(
  'someone who offers a rematch and leaves has a seat in it on opening %s',
  async (where) => {
    const { server, table, open } = await startGame();
    await table.play('e2e4', 'e7e5');
    await table.act(table.black, 'resign', {});
    const page = await open('white');
    await button(page, 'Rematch').click();
    await table.black.until(({ rematch }) => rematch.offer === 'white');
    await page.goto(where === 'the home page' ? server.url : 'about:blank');
    await table.act(table.black, 'rematch', { action: 'accept' });
    const { id } = table.view.rematch;

    if (where !== 'the home page') await page.goto(`${server.url}/g/${where === 'the old room' ? table.id : id}`);
    if (where === 'the new room') await page.locator('.deck').waitFor();
    await expect.poll(async () => (await seatsOf(page))[0].id).toBe(id);
    const [{ token }] = await seatsOf(page);
    expect((await request(server.url, `/api/games/${id}`, { token })).body.you).toBe('black');
  },
);

test('a second tab follows the language', async () => {
  const { server, table, open } = await startGame();
  const first = await open('white');
  const second = await enter(await first.context().newPage(), server.url, table.id);
  await button(first, 'Language (en) and settings').click();
  await first.getByRole('radio', { name: 'Deutsch' }).check();
  await second.getByPlaceholder('Nachricht').waitFor({ state: 'attached' });
  expect(await second.locator('html').getAttribute('lang')).toBe('de');
});
