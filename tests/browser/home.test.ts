import { expect, test } from 'vitest';
import { playersTable, twoPlayers } from '../players/support.js';
import { connect, request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';
import { openPage, PHONE } from './support/browser.js';
import { createFromHome, inSight, openOptions, setHidden, withSeats } from './support/home.js';
import { violations } from './support/learn.js';
import { openAs, withStorage } from './support/player.js';
import { listen } from './support/sounds.js';
import { atPly, button, chooseCard, enter, standing, startGame, TABLE } from './support/table.js';

const create = async (url, body) => (await request(url, '/api/games', { body })).body;
const rows = (page, list) => () => page.locator(`${list} .game-row`).allInnerTexts();

test('the lobby shows listed rooms as they come, to join and then to watch', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  await page.getByText('No game is listed').waitFor();
  await create(url, { name: 'Unlisted' });
  const { id, token } = await create(url, { name: 'Pere', listed: true, clock: { initial: 300, increment: 3 } });
  await connect(url, id, token);
  await expect.poll(rows(page, '.lobby')).toEqual([expect.stringMatching(/Pere.*Seat free.*5\+3.*Join/s)]);

  await request(url, `/api/games/${id}/join`, { body: { name: 'Simon' } });
  await page.getByRole('link', { name: 'Watch' }).click();
  await page.getByText('Both seats are taken').waitFor();
});

test('your own games are there to resume, and then to view', async () => {
  const { server, table, open } = await startGame();
  await table.play('e2e4', 'e7e5');
  const page = await open('white');
  await page.getByRole('link', { name: 'El rey oculto' }).click();
  await page.getByRole('link', { name: /Your turn.*Continue/ }).click();
  await atPly(page, 2);

  await table.black.must('resign');
  await page.goto(server.url);
  await expect.poll(rows(page, '.ended-games')).toEqual([expect.stringMatching(/You won.*View/s)]);
  expect(await page.locator('.own-games').count()).toBe(0);
  await button(page, 'Remove from this list').click();
  await page.reload();
  await page.getByText('No game is listed').waitFor();
  expect(await page.locator('.own-games, .ended-games').count()).toBe(0);
});

test.each([
  ['upright', PHONE.viewport],
  ['sideways', { width: 640, height: 360 }],
])(
  'a phone held %s has all three things to do on its first screen, and then the button that starts',
  async (_, viewport) => {
    const { url } = await startServer();
    const page = await openPage(url, { ...PHONE, viewport, locale: 'de' });
    await page.locator('.way').first().waitFor();
    const first = await page.locator('.tagline, .way, .lobby h2').all();
    expect(await Promise.all(first.map(inSight))).toEqual([true, true, true, true, true]);
    expect(await page.getByRole('radio').count()).toBe(0);

    await page.getByRole('button', { name: 'Gegen den Computer' }).tap();
    expect(await inSight(button(page, 'Partie beginnen'))).toBe(true);
  },
);

test('options are remembered, for each kind of opponent, and a game for anyone is listed', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  const chosen = () => page.locator('dialog :checked').evaluateAll((inputs) => inputs.map(({ value }) => value));
  await createFromHome(page, { choose: ['By kind', '5+3', 'Black'] });
  await page.goto(url);
  await openOptions(page);
  expect(await chosen()).toEqual(['5+3', 'kinds', 'black', 'on']);
  expect(await page.locator('summary').innerText()).toBe('More options Dice by kind · Black');
  await page.keyboard.press('Escape');
  await openOptions(page, 'computer');
  expect(await chosen()).toEqual(['1', 'none', 'pieces', 'random']);
  await page.keyboard.press('Escape');

  await createFromHome(page, { opponent: 'anyone' });
  expect((await request(url, '/api/lobby')).body.games).toMatchObject([{ id: page.url().split('/').at(-1) }]);
});

test('a double tap on a first step creates no game, though the second step’s button is then under the finger', async () => {
  const { url } = await startServer();
  const page = await openPage(url, { ...PHONE, viewport: { width: 360, height: 420 } });
  await page.getByRole('button', { name: 'Play a friend' }).click();
  const submit = await button(page, 'Create the game').boundingBox();
  await page.keyboard.press('Escape');
  const y = submit.y + submit.height / 2;
  await page.locator('button.way.primary').evaluate((tile, y) => {
    const { top, height } = tile.getBoundingClientRect();
    tile.style.translate = `0 ${y - top - height / 2}px`;
    tile.style.zIndex = 1;
  }, y);

  const created = [];
  page.on('request', (sent) => sent.method() === 'POST' && sent.url().endsWith('/api/games') && created.push(sent));
  await page.mouse.dblclick(180, y);
  await button(page, 'Create the game').click({ trial: true });
  expect(created).toEqual([]);
  await page.touchscreen.tap(180, y);
  await page.locator(TABLE).waitFor();
  expect(created.length).toBe(1);
});

test('a waiting game comes first however many ended after it, stays fresh, and no game is read by itself once its seat is adopted', async () => {
  const { server, table } = await startGame({ name: 'Pere' });
  const aborted = await Promise.all(Array.from({ length: 20 }, () => create(server.url, {})));
  for (const { id, token } of aborted) await (await connect(server.url, id, token)).must('abort');
  const unanswered = await Promise.all(Array.from({ length: 4 }, () => create(server.url, {})));
  const seat = { id: table.id, side: 'white', token: table.tokens.white };
  const storage = withStorage(server.url, { seats: [...aborted, ...unanswered, seat], nickname: 'Pere' });
  const page = await openPage(server.url, { ...PHONE, ...storage });
  const first = page.locator('.own-games .game-row').first();
  await expect.poll(() => first.innerText()).toMatch(/Pere.*Your turn/s);
  expect(await Promise.all([first, ...(await page.locator('.way').all())].map(inSight))).not.toContain(false);

  await table.play('e2e4');
  await expect.poll(() => first.innerText()).toMatch(/Pere.*Opponent’s turn/s);

  const listed = () => page.evaluate(async () => (await (await fetch('/api/me/games')).json()).games?.length);
  await expect.poll(listed).toBe(25);
  const read = new Set();
  page.on('request', (sent) => read.add(sent.url().split('/').at(-1)));
  await page.reload();
  await expect.poll(() => first.innerText()).toMatch(/Pere/);
  await table.play('e7e5');
  await expect.poll(() => first.innerText()).toMatch(/Pere.*Your turn/s);
  expect([...aborted, ...unanswered, seat].filter(({ id }) => read.has(id))).toEqual([]);
  expect(read).not.toContain('games');
});

test('a row has its date and the offer that stands, and says when a listed game is not in the lobby', async () => {
  const { server, url, ana, pere, wait } = await twoPlayers();
  const table = await playersTable(url, ana, pere, { days: 3 });
  await ana.ask('/api/games', { body: { listed: true } });
  server.app.sweeper.start();
  const page = await openAs(ana, url, { path: '/' });
  const shows = (...texts) =>
    expect.poll(rows(page, '.own-games')).toEqual(texts.map((text) => expect.stringMatching(text)));
  await shows(/1 Jan 2030 · 3 days a move\s+Continue/, /Waiting for an opponent[^\n]*\s+Continue/);
  await table.act(table.black, 'draw', { action: 'offer' });
  await wait(1000);
  // Ana has finished no game, so the lobby shows only her latest.
  await ana.ask('/api/games', { body: { listed: true } });
  await shows(/Your opponent offers a draw/, /Waiting for an opponent[^\n]*\s+Continue/, /Not in the lobby just now/);
});

test('a double tap removes one finished game and no other, and it can be put back', async () => {
  const { url } = await startServer();
  const seats = await Promise.all(['Pere', 'Simon'].map((name) => create(url, { name })));
  for (const { id, token } of seats.toReversed()) await (await connect(url, id, token)).must('abort');
  const page = await withSeats(url, seats);
  const both = [expect.stringContaining('Pere'), expect.stringContaining('Simon')];
  await expect.poll(rows(page, '.ended-games')).toEqual(both);
  await button(page, 'Remove from this list').first().dblclick();
  await expect.poll(rows(page, '.ended-games')).toEqual(both.slice(1));
  await button(page, 'Undo').click();
  await page.reload();
  await expect.poll(rows(page, '.ended-games')).toEqual(both);
});

test('names that run right to left keep White on the left, in your games and in the lobby', async () => {
  const { url } = await startServer();
  const [white, black] = ['שלמה', 'مريم'];
  const seat = await create(url, { name: white, side: 'white', listed: true });
  await request(url, `/api/games/${seat.id}/join`, { body: { name: black } });
  const page = await openPage(url, withStorage(url, { seats: [seat] }));
  for (const list of ['.own-games', '.lobby']) {
    const left = async (name) => (await page.locator(list).getByText(name, { exact: true }).boundingBox()).x;
    expect(await left(white)).toBeLessThan(await left(black));
  }
});

test('a listed game in play shows live, with no card, and a hidden tab lets go of it', async () => {
  const { url } = await startServer();
  const table = await openTable(url, { dice: 'off', listed: true, name: 'Pere' });
  const page = await openPage();
  const sockets = new Set();
  page.on('websocket', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await page.goto(url);
  await standing(page, 'white Pe', 'e2');
  await table.play('e2e4');
  await standing(page, 'white Pe', 'e4');
  expect(await page.locator('.featured :is(.seal, .card)').count()).toBe(0);
  expect(await violations(page)).toEqual([]);

  await expect.poll(() => sockets.size).toBe(2);
  await setHidden(page, true);
  await expect.poll(() => sockets.size).toBe(0);
  await table.play('e7e5');
  await setHidden(page, false);
  await standing(page, 'black Pe', 'e5');
  await page.locator('.featured a').click();
  await atPly(page, 2);
});

test('a custom clock is kept within its limits, and remembered', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  await openOptions(page);
  await page.getByRole('radio', { name: 'Other' }).check();
  const minutes = page.getByLabel('Minutes for each side');
  await minutes.fill('181');
  await button(page, 'Create the game').click();
  expect(await minutes.evaluate((input) => input.validationMessage)).toContain('to 180');

  await minutes.fill('0.25');
  await page.getByLabel('Seconds per move').fill('180');
  await button(page, 'Create the game').click();
  await page.locator(TABLE).waitFor();
  const { body } = await request(url, `/api/games/${page.url().split('/').at(-1)}`);
  expect(body.clock).toMatchObject({ initial: 15, increment: 180 });

  await page.goto(url);
  await openOptions(page);
  expect(await minutes.inputValue()).toBe('0.25');
});

test('the language follows the browser until one is chosen, which is remembered, errors included', async () => {
  const { url } = await startServer();
  const page = await openPage(url, { locale: 'fr-CA' });
  await page.getByRole('button', { name: 'réglages' }).click();
  await page.getByRole('radio', { name: 'Español' }).click();
  await page.getByRole('radio', { name: 'Oscuro' }).check();

  await page.reload();
  await page.route('**/api/games', (route) => route.abort());
  await page.getByRole('button', { name: 'Jugar con un amigo' }).click();
  await button(page, 'Crear la partida').click();
  await page.getByRole('alert').getByText('No se puede contactar con el servidor').waitFor();
  const root = await page.$eval('html', (html) => [html.lang, globalThis.getComputedStyle(html).colorScheme]);
  expect(root).toEqual(['es', 'dark']);

  await page.goto(`${url}/g/nada`);
  expect(await page.locator('.dead-end h1').textContent()).toBe('Esta partida no existe');
});

test('a sound and the tab’s title tell of the friend’s arrival and of your turn, and sounds can be muted', async () => {
  const { url } = await startServer();
  const { id, token } = await create(url, { side: 'black', dice: 'off' });
  const page = await enter(await openPage(), url, id, token);
  const tones = await listen(page);
  const heard = async (title) => {
    await expect.poll(() => page.title()).toContain(title);
    return (await tones()).length;
  };
  await chooseCard(page, 'Ra');
  expect(await heard('Waiting for an opponent')).toBe(0);

  const white = await connect(url, id, (await request(url, `/api/games/${id}/join`, { body: {} })).body.token);
  const onArrival = await heard('Your opponent is here');
  expect(onArrival).toBeGreaterThan(0);
  await white.must('choose', { card: 'Ra' });
  await white.until(({ phase }) => phase === 'playing');
  await white.must('move', { ply: 0, move: 'e2e4' });
  const onTurn = await heard('Your turn');
  expect(onTurn).toBeGreaterThan(onArrival);

  await page.getByRole('button', { name: 'settings' }).click();
  await page.getByLabel('Sounds').uncheck();
  await white.must('abort');
  expect(await heard('Game aborted')).toBe(onTurn);
});
