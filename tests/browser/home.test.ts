import { expect, test } from 'vitest';
import { connect, request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openPage } from './support/browser.js';
import { listen } from './support/sounds.js';
import { atPly, button, chooseCard, enter, startGame } from './support/table.js';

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

test('your own games are there to resume, and then to review', async () => {
  const { server, table, open } = await startGame();
  await table.play('e2e4', 'e7e5');
  const page = await open('white');
  await page.getByRole('link', { name: 'El rey oculto' }).click();
  await page.getByRole('link', { name: /Your turn.*Resume/ }).click();
  await atPly(page, 2);

  await table.black.must('resign');
  await page.goto(server.url);
  await expect.poll(rows(page, '.own-games')).toEqual([expect.stringMatching(/You won.*Review/s)]);
  await button(page, 'Remove from this list').click();
  expect(await page.locator('.own-games').count()).toBe(0);
});

test('a custom clock is kept within its limits', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  await page.getByRole('radio', { name: 'Other' }).check();
  const minutes = page.getByLabel('Minutes for each side');
  await minutes.fill('181');
  await button(page, 'Play a friend').click();
  expect(await minutes.evaluate((input) => input.validationMessage)).toContain('to 180');

  await minutes.fill('0.25');
  await page.getByLabel('Seconds per move').fill('180');
  await button(page, 'Play a friend').click();
  await page.locator('.table').waitFor();
  const { body } = await request(url, `/api/games/${page.url().split('/').at(-1)}`);
  expect(body.clock).toMatchObject({ initial: 15, increment: 180 });
});

test('the language follows the browser until one is chosen, which is remembered, errors included', async () => {
  const { url } = await startServer();
  const page = await openPage(url, { locale: 'fr-CA' });
  await page.getByRole('button', { name: 'réglages' }).click();
  await page.getByRole('radio', { name: 'Español' }).click();
  await page.getByRole('radio', { name: 'Oscuro' }).check();

  await page.reload();
  await page.route('**/api/games', (route) => route.abort());
  await button(page, 'Jugar con un amigo').click();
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
  expect(await heard('Waiting for your friend')).toBe(0);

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
