import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { playersTable, ratedTable, seatPlayers, twoPlayers as onManualTime } from '../players/support.js';
import { request } from '../support/client.js';
import { openTable } from '../support/table.js';
import { LAN_HOST, openPage, PHONE } from './support/browser.js';
import { expectAccessible, keyIn, openAs, section, storageOf, withStorage } from './support/player.js';
import { createFromHome, openOptions } from './support/home.js';
import { button, enter, TABLE } from './support/table.js';

const onLan = (url) => url.replace('127.0.0.1', LAN_HOST);
const rows = (page, name) => section(page, name).getByRole('listitem');
const cells = (row) => row.locator('th, td').allTextContents();
const gamesOf = async (url, key) =>
  (await request(url, '/api/me/games', { headers: { 'player-key': key } })).body.games;

/** Lists are pushed by the sweep. */
async function twoPlayers() {
  const scene = await onManualTime();
  scene.server.app.sweeper.start();
  return scene;
}

async function askForNewCode(page) {
  await page.getByText('I lost a device').click();
  await button(page, 'Replace my code').click();
  await button(page, 'Replace it').click();
}

/** Has the server carry out the page's requests with this method and path, and loses what it sends back, `times` times. */
const loseAnswers = (page, method, path, times = Infinity) =>
  page.route(`**${path}`, async (route) => {
    const sent = route.request();
    if (sent.method() !== method || times-- <= 0) return route.fallback();
    await fetch(sent.url(), { method, headers: await sent.allHeaders(), body: sent.postData() });
    return route.abort();
  });

async function playRated(url, white, black, loser) {
  const table = await ratedTable(url, white, black);
  await table.act(table[loser], 'resign');
}

test('a visitor who only looks gets no player, no refusal and a page that offers a code', async () => {
  const { url } = await twoPlayers();
  const table = await openTable(url);
  const page = await openPage(`${url}/g/${table.id}`);
  await page.locator(TABLE).waitFor();
  await page.goto(`${url}/me`);
  await page.getByLabel('Your code').waitFor();
  expect(await keyIn(page)).toBeUndefined();
  expect(await page.getByRole('link', { name: 'Your page' }).count()).toBe(0);
  expect(page.errors).toEqual([]);
});

test.for([
  ['a secure site', (url) => url],
  ['plain http', onLan],
])('the cookie alone finds the player after a link from another site, on %s', async ([, at]) => {
  const { url, ana } = await twoPlayers();
  const page = await openAs(ana, at(url), { path: '/healthz' });
  await page.route('http://chat.test/', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<a href="${at(url)}/rules">go</a>` }),
  );
  await page.goto('http://chat.test/');
  await page.getByRole('link').click();
  await page.getByRole('link', { name: 'Your page' }).click();
  expect(await page.locator('meta[name="player-cookie"]').getAttribute('content')).toBe('withheld');
  expect(await page.getByLabel('Your name (optional)').inputValue()).toBe('Ana');
});

test('the page shows waiting games first, the rest in pages, scores, the rating and all records', async () => {
  const { url, ana, pere, wait } = await twoPlayers();
  for (let game = 0; game < 16; game++) {
    await playRated(url, ana, pere, game % 2 ? 'black' : 'white');
    // The next game begins with the ratings that this one leaves.
    await wait(1000);
  }
  const mine = await playersTable(url, ana, pere, { days: 3 });
  for (let game = 0; game < 16; game++) {
    const table = await playersTable(url, pere, ana, { days: 3, dice: 'off' });
    table.clients.forEach(({ socket }) => socket.close());
  }
  await wait(1);

  const page = await openAs(ana, url, { timezoneId: 'Asia/Tokyo' });
  const waiting = rows(page, 'Waiting for you');
  expect(await waiting.textContent()).toMatch(/Pere.*Your turn · \d+ days left/);
  expect(await waiting.locator('[title]').getAttribute('title')).toMatch(/^until Fri,? 4 Jan, 0?9:00/);
  expect(await waiting.getByRole('link').getAttribute('href')).toBe(`${url}/g/${mine.id}`);
  expect(await rows(page, 'Your other games').count()).toBe(8);
  await button(page, 'Show more games').click();
  await expect.poll(() => rows(page, 'Your other games').count()).toBe(32);
  expect(await button(page, 'Show more games').count()).toBe(0);
  expect(await rows(page, 'Your other games').last().textContent()).toMatch(
    /You (lost|won) · [−+]\d+ · 1 Jan 2030 · .*rated/,
  );

  const { rating } = (await ana.ask('/api/me')).body;
  await page.getByRole('img', { name: `to ${Math.round(rating.value)}.` }).waitFor();
  expect(await page.locator('.my-rating').textContent()).toBe(`${Math.round(rating.value)}?`);
  expect(await cells(section(page, 'Scores').locator('tbody tr'))).toEqual(['Pere', '8', '0', '8']);
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download all').click()]);
  expect((await readFile(await download.path(), 'utf8')).match(/^\[Event /gm)).toHaveLength(33);
  expect(page.errors).toEqual([]);
});

test('a first rating is marked provisional, each level of the computer has its score, and the name can change', async () => {
  const { url, ana, pere, wait } = await twoPlayers();
  await playRated(url, ana, pere, 'black');
  const { body } = await ana.ask('/api/games', { body: { bot: 1, side: 'white', dice: 'off' } });
  const seat = await ana.connect(body.id);
  await seat.must('choose', { card: 'Nb' });
  await seat.must('move', { ply: 0, move: 'e2e4' });
  await seat.until(({ ply }) => ply === 2);
  await seat.must('resign');
  await wait(1);

  const page = await openAs(ana, url, { ...PHONE, colorScheme: 'dark' });
  expect(await page.locator('.my-rating').textContent()).toBe('1662?');
  await page.getByText('means provisional').waitFor();
  await expect
    .poll(() => cells(section(page, 'Scores').locator('tbody tr')))
    .toEqual(['Computer (Novice)', '0', '0', '1', 'Pere', '1', '0', '0']);
  await page.getByLabel('Your name (optional)').fill('<b>Anna</b>');
  await button(page, 'Save').click();
  await page.getByText('Saved.').waitFor();
  expect((await ana.ask('/api/me')).body.name).toBe('<b>Anna</b>');
  expect(await page.locator('.me-title p').textContent()).toBe('<b>Anna</b>');
  await expectAccessible(page);
});

test('the link and the code are hidden until asked for, and each brings the player to another browser', async () => {
  const { url, ana, pere } = await twoPlayers();
  await seatPlayers(ana, pere, { days: 1 });
  const first = await openAs(ana, url, PHONE);
  await button(first, 'Show my link and code').waitFor();
  expect(await first.content()).not.toContain(ana.key);
  await button(first, 'Show my link and code').click();
  await first.getByRole('img', { name: 'QR code' }).waitFor();
  const link = await first.getByLabel('Private link').inputValue();
  const code = await first.locator('.my-code').textContent();
  await expectAccessible(first);

  const second = await openPage();
  const asked = [];
  second.on('request', (sent) => asked.push(sent.url()));
  await second.route('**/sign-in', (route) =>
    route.fulfill({ status: 429, json: { error: { code: 'rate-limited' } } }),
  );
  await second.goto(link);
  await button(second, 'Try again').waitFor();
  expect(second.url()).toBe(`${url}/me`);
  await second.unroute('**/sign-in');
  await second.reload();
  await rows(second, 'Waiting for you').waitFor();
  expect([asked, await storageOf(second), await storageOf(first)].join()).not.toContain(ana.key);

  const third = await openPage(`${onLan(url)}/me`);
  await third.getByLabel('Your code').fill(code.slice(0, -1));
  await button(third, 'Continue').click();
  await third.getByText('No player has that code').waitFor();
  await third.getByLabel('Your code').fill(code);
  await button(third, 'Continue').click();
  await rows(third, 'Waiting for you').waitFor();
  expect(await keyIn(third)).toBe(ana.key);
});

test('a browser that has a player is asked first, and loses no game', async () => {
  const { url, ana, pere } = await twoPlayers();
  for (const player of [ana, pere]) await player.ask('/api/games', { body: { days: 1 } });
  const page = await openAs(pere, url, { path: `/me#key=${ana.key}` });
  await page.getByRole('dialog', { name: 'already has a player' }).waitFor();
  await button(page, 'Cancel').click();
  expect(await storageOf(page)).not.toContain(ana.key);
  expect(await keyIn(page)).toBe(pere.key);

  await page.getByText('I have a code').click();
  await page.getByLabel('Your code').fill(`${url}/me#key=${ana.key}`);
  await button(page, 'Continue').click();
  await button(page, 'Bring the games together').click();
  await expect.poll(() => page.locator('.my-games li').count()).toBe(2);
  expect(await page.getByLabel('Your name (optional)').inputValue()).toBe('Ana');
  expect(await ana.games()).toHaveLength(2);
});

test('replacing the code shuts another device out, and this one goes on', async () => {
  const { url, ana, pere } = await twoPlayers();
  const { id } = await seatPlayers(ana, pere, { days: 1 });
  const [page, other] = [await openAs(ana, url), await openAs(ana, url)];
  await rows(other, 'Waiting for you').waitFor();
  await askForNewCode(page);
  const code = await page.locator('.my-code').textContent();
  expect((await gamesOf(url, code)).map((game) => game.id)).toEqual([id]);
  await (await pere.connect(id)).must('abort');
  await rows(page, 'Your other games').waitFor();
  expect(await page.locator('.shut-out').count()).toBe(0);

  await other.locator('.shut-out', { hasText: 'code is replaced' }).waitFor();
  await other.getByLabel('Your code').fill(code);
  await button(other, 'Continue').click();
  await rows(other, 'Your other games').waitFor();
  expect(await other.locator('.shut-out').count()).toBe(0);
});

test.for(['the player', 'a seat by its link'])(
  'a device with %s says why a new code has shut it out, and lists no running game as finished',
  async (held) => {
    const { url, ana, pere } = await twoPlayers();
    const { id, tokens } = await playersTable(url, ana, pere, { days: 1 });
    const page = held === 'the player' ? await openAs(ana, url) : await openPage();
    await enter(page, url, id, tokens.white);
    await page.goto(url);
    await page.getByRole('link', { name: /Your turn/ }).waitFor();
    await page.goto('about:blank');
    await ana.ask('/api/me/key', { body: {} });
    await page.goto(url);
    await page.locator('.shut-out', { hasText: 'code is replaced' }).waitFor();
    expect(await page.locator('.own-games, .ended-games').count()).toBe(0);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Enter my code' }).click();
    await page.getByLabel('Your code').waitFor();
    expect(await section(page, 'No games here yet').count()).toBe(0);
  },
);

test('a new code whose first answer is lost is shown all the same, and is the one that counts', async () => {
  const { url, ana } = await twoPlayers();
  const page = await openAs(ana, url);
  await loseAnswers(page, 'POST', '/api/me/key', 1);
  await askForNewCode(page);
  const code = await page.locator('.my-code').textContent();
  const { body } = await request(url, '/api/me', { headers: { 'player-key': code } });
  expect([body.id, (await ana.ask('/api/me')).status]).toEqual([ana.id, 401]);
});

test('a game is listed once, although the answers are lost and the player tries again after a reload', async () => {
  const { url, ana } = await twoPlayers();
  const page = await openAs(ana, url, { path: '/' });
  await loseAnswers(page, 'POST', '/api/games');
  await (await openOptions(page, 'anyone')).locator('.primary').click();
  await page.getByText('can’t be reached').waitFor();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await createFromHome(page, { opponent: 'anyone' });
  const { games } = (await request(url, '/api/lobby')).body;
  expect(games.map(({ id }) => `${url}/g/${id}`)).toEqual([page.url()]);
  expect(await gamesOf(url, ana.key)).toHaveLength(1);
});

test('a new code whose answer is lost is collected on the next visit, and the player is told to look at it', async () => {
  const { url, ana, pere } = await twoPlayers();
  const { id } = await seatPlayers(ana, pere, { days: 1 });
  const page = await openAs(ana, url);
  await loseAnswers(page, 'POST', '/api/me/key');
  await askForNewCode(page);
  await page.getByText('may or may not have been replaced').waitFor();
  expect([await keyIn(page), (await ana.ask('/api/me')).status]).toEqual([ana.key, 401]);

  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto(url);
  await page.getByText('You asked for a new code').waitFor();
  await button(page, 'Show my code').click();
  const code = await page.locator('.my-code').textContent();
  expect((await gamesOf(url, code)).map((game) => game.id)).toEqual([id]);
  expect(await page.locator('.shut-out').count()).toBe(0);
});

test('“forget me” whose answer is lost still says that it is done, and clears the browser', async () => {
  const { url, ana } = await twoPlayers();
  const page = await openAs(ana, url);
  await loseAnswers(page, 'DELETE', '/api/me');
  await button(page, 'Forget me').click();
  await button(page, 'Yes, forget me').click();
  await page.locator('.me-news', { hasText: 'You have been forgotten' }).waitFor();
  expect(await storageOf(page)).not.toContain('Ana');
  expect(await page.locator('.shut-out').count()).toBe(0);
});

test('a device with a seat by its private link gets no player, and its page shows that game and asks for the code', async () => {
  const { url, ana, pere } = await twoPlayers();
  const { id, tokens } = await playersTable(url, ana, pere, { days: 1 });
  const page = await enter(await openPage(), url, id, tokens.white);
  await button(page, 'Change device').click();
  await page.getByText('no code that opens it').waitFor();
  await page.goto(`${url}/me`);
  expect(await rows(page, 'Opened by a private link').textContent()).toMatch(/Ana.*Pere.*Your turn/);
  expect(await page.getByText(/No game|Download all|Forget me/).count()).toBe(0);
  expect(await keyIn(page)).toBeUndefined();
  await expectAccessible(page);

  await page.getByLabel('Your code').fill(ana.key);
  await button(page, 'Continue').click();
  await rows(page, 'Waiting for you').waitFor();
  expect(await section(page, 'Opened by a private link').count()).toBe(0);
});

test('forgetting a player says that it leaves alone a seat that came by another’s private link', async () => {
  const { url, ana, pere } = await twoPlayers();
  const { body: seat } = await ana.ask('/api/games', { body: {} });
  const page = await openAs(pere, url, withStorage(url, { seats: [seat] }));
  await rows(page, 'Opened by a private link').waitFor();
  await button(page, 'Forget me').click();
  await page.getByRole('dialog').getByText('are not affected').waitFor();
  await button(page, 'Yes, forget me').click();
  await page.locator('.me-news', { hasText: 'still have their name' }).waitFor();
  expect(await rows(page, 'Opened by a private link').textContent()).toContain('Ana');
});

test('a name that was typed and not submitted, or that signs a spectator’s chat, renames nobody', async () => {
  const { url, ana, pere } = await twoPlayers();
  const { body: invitation } = await pere.ask('/api/games', { body: {} });
  const page = await openAs(ana, url, { path: `/g/${invitation.id}` });
  await page.getByLabel('Your name (optional)').fill('Guest');
  await page.locator('.chat-name input').fill('Heckler');
  await page.getByPlaceholder('Message').fill('hello');
  await page.keyboard.press('Enter');
  await page.locator('.chat').getByText('Heckler').waitFor();
  await page.goto(url);
  await (await openOptions(page)).getByLabel('Your name (optional)').fill('Typo');
  await page.keyboard.press('Escape');
  await createFromHome(page, { opponent: 'computer' });
  expect([(await ana.ask('/api/me')).body.name, (await ana.games())[0].name]).toEqual(['Ana', 'Ana']);
});

test('a player is asked once to keep their code, when they first have a slow game or a rating', async () => {
  const { url, ana, pere } = await twoPlayers();
  await seatPlayers(ana, pere);
  const page = await openAs(ana, url, { path: '/' });
  const prompt = page.locator('.keep-code');
  await page.locator('.own-games .game-row').waitFor();
  expect(await prompt.count()).toBe(0);
  const rated = await playersTable(url, ana, pere, { rated: true });
  await rated.play('e2e3', 'e7e6');
  const atTable = await openAs(pere, url, { path: `/g/${rated.id}` });
  await atTable.locator(TABLE).waitFor();
  await rated.act(rated.white, 'resign');
  await atTable.locator('.keep-code').waitFor();
  await button(page, 'No, thanks').click();
  await page.reload();
  await page.locator('.own-games .game-row').waitFor();
  expect(await prompt.count()).toBe(0);

  const newcomer = await openPage(url, PHONE);
  await createFromHome(newcomer, { choose: ['Days'] });
  await newcomer.goto(url);
  await button(newcomer, 'Show my code').tap();
  await newcomer.locator('.my-code').waitFor();
  await newcomer.goto(url);
  await newcomer.locator('.own-games .game-row').waitFor();
  expect(await newcomer.locator('.keep-code').count()).toBe(0);
});

test('“Change device” at a table gives the player’s link, which opens that seat', async () => {
  const { url } = await twoPlayers();
  const table = await openTable(url);
  const page = await enter(await openPage(), url, table.id, table.tokens.white);
  await button(page, 'Change device').click();
  const other = await openPage(await page.getByLabel('Private link to all your games').inputValue());
  expect(await rows(other, 'Waiting for you').getByRole('link').getAttribute('href')).toBe(page.url());
});

test.for([
  ['a secure site', (url) => url],
  ['plain http', onLan],
])('the seats in the storage of the last release join one player, once, on %s', async ([, at]) => {
  const { url, pere } = await twoPlayers();
  const create = async () => (await request(url, '/api/games', { body: {} })).body;
  const seats = await Promise.all(Array.from({ length: 7 }, create));
  const lost = [{ id: 'gone', side: 'white', token: 'x' }, (await pere.ask('/api/games', { body: {} })).body];
  const items = { seats: [...lost, ...seats], nickname: 'Guillem', theme: 'dark', language: 'en' };
  const page = await openPage(null, withStorage(at(url), items));
  const tab = await page.context().newPage();
  await Promise.all([page.goto(`${at(url)}/me`), tab.goto(`${at(url)}/rules`)]);
  await expect.poll(() => rows(page, 'Your other games').count()).toBe(7);
  expect(await page.getByLabel('Your name (optional)').inputValue()).toBe('Guillem');
  expect(await pere.games()).toHaveLength(1);
  await tab.close();

  const posted = [];
  page.on('request', (sent) => sent.method() === 'POST' && posted.push(sent.url()));
  await page.reload();
  await expect.poll(() => rows(page, 'Your other games').count()).toBe(7);
  expect(posted).toEqual([]);
  const kept = await page.evaluate(
    (names) => names.map((name) => JSON.parse(localStorage.getItem(`rey-oculto:${name}`))),
    Object.keys(items),
  );
  expect(kept).toEqual(Object.values(items));
});

test('someone else’s link can’t take the seats of the last release without the question', async () => {
  const { url, pere } = await twoPlayers();
  const { body: seat } = await request(url, '/api/games', { body: {} });
  const page = await openPage(`${url}/me#key=${pere.key}`, withStorage(url, { seats: [seat] }));
  await page.getByRole('dialog', { name: 'already has a player' }).waitFor();
  expect(await pere.games()).toEqual([]);
});

test('where the cookie is not kept, the seats still open', async () => {
  const { url } = await twoPlayers();
  const { body: seat } = await request(url, '/api/games', { body: {} });
  const page = await openPage(null, withStorage(url, { seats: [seat] }));
  await page.route('**/api/players', (route) => route.fulfill({ status: 201, json: {} }));
  await page.goto(url);
  await page.locator('.own-games .game-row').click();
  await page.locator('input[name="card"]').first().waitFor();
});

test('“forget me” asks, resigns open games, and clears this browser and its other tabs', async () => {
  const { url, ana, pere } = await twoPlayers();
  const table = await playersTable(url, ana, pere, { days: 1, dice: 'off' });
  await table.play('e2e4', 'e7e5');
  const seen = [{ id: table.id, seedHash: 'x', commitments: {}, drawn: [] }];
  const page = await openAs(
    ana,
    url,
    withStorage(url, { seats: [{ id: table.id, side: 'white', token: table.tokens.white }], seen }),
  );
  const tab = await page.context().newPage();
  await tab.goto(`${url}/me`);
  await rows(tab, 'Waiting for you').waitFor();
  await button(page, 'Forget me').click();
  expect(await page.getByRole('dialog').textContent()).toContain('open games are resigned');
  await button(page, 'Yes, forget me').click();
  await page.locator('.me-news', { hasText: 'forgotten' }).waitFor();
  await section(tab, 'No games here yet').waitFor();

  expect(await pere.games()).toMatchObject([{ result: { score: '0-1' }, opponent: { name: null } }]);
  expect(await keyIn(page)).toBeUndefined();
  expect(await storageOf(page)).not.toMatch(new RegExp(`Ana|${ana.id}|${table.id}`));
});
