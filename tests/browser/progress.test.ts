import { expect, test } from 'vitest';
import { movePuzzles } from '../../server/puzzles/shipped.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { newPlayer } from '../players/support.js';
import { addFacts, factIds, lessonFact } from '../progress/support.js';
import { request } from '../support/client.js';
import { startServer, tempDir } from '../support/server.js';
import { openSqlite } from '../../server/store/sqlite.js';
import { storeFile } from '../store/support.js';
import { openPage, PHONE } from './support/browser.js';
import { inSight } from './support/home.js';
import { lessonAt } from './support/learn.js';
import { expectAccessible, keyIn, openAs, section } from './support/player.js';
import { factsIn, inPhase, puzzleOn, solve, wrongMoveOf } from './support/puzzles.js';
import { atPly, button, move, startGame } from './support/table.js';

const [one, two] = movePuzzles().filter(({ followUps, themes }) => !followUps && themes.join() === 'odds');

const factsOf = async (url, key) =>
  (await request(url, '/api/me/progress', { headers: { 'player-key': key ?? '' } })).body.facts;
const confirm = (page) => page.locator('dialog .primary').click();

test('progress made offline is sent once, follows the code through a merge, and goes everywhere with "Forget me"', async () => {
  const { url } = await startServer();
  const phone = await openPage(`${url}/puzzles/${one.id}`, PHONE);
  await inPhase(phone, 'asking');
  await phone.context().setOffline(true);
  await solve(phone, one, 'tap');
  let lost = 0;
  await phone.route('**/api/me/progress', async (route) =>
    lost++ > 0 ? route.continue() : route.fetch().then(() => route.abort()),
  );
  await phone.context().setOffline(false);
  await expect.poll(async () => factsOf(url, await keyIn(phone))).toMatchObject([{ puzzle: one.id, solved: true }]);
  await expect.poll(() => lost).toBe(2);
  const key = await keyIn(phone);

  const desk = await openPage(`${url}/puzzles/${two.id}`);
  await move(desk, wrongMoveOf(two));
  await expect.poll(async () => factsOf(url, await keyIn(desk))).toHaveLength(1);
  await desk.goto(`${url}/me#key=${key}`);
  await confirm(desk);
  await desk.getByText('after 2 puzzles').waitFor();
  await desk.getByText('Your weakest theme: Playing the odds (1 of 2 solved).').waitFor();
  expect(await desk.getByRole('link', { name: 'Train it' }).getAttribute('href')).toBe(`${url}/puzzles#theme=odds`);
  await expectAccessible(desk);
  expect(await factsOf(url, key)).toHaveLength(2);

  await phone.goto(`${url}/me`);
  await phone.getByText('after 2 puzzles').waitFor();
  await button(desk, 'Forget me').click();
  await confirm(desk);
  await desk.locator('.me-news', { hasText: 'You have been forgotten.' }).waitFor();
  await phone.reload();
  for (const page of [desk, phone]) await expect.poll(() => factsIn(page)).toEqual([]);
  await desk.goto(url);
  await desk.locator('.ways').waitFor();
  expect([await desk.locator('.next-step').count(), await keyIn(desk)]).toEqual([0, undefined]);
});

test('a server that has lost facts, as after a restore, gets them back from the device', async () => {
  const env = { DATA_DIR: tempDir() };
  const { url } = await startServer({ env });
  const ana = await newPlayer(url, 'Ana');
  await addFacts(ana, lessonFact('a'), lessonFact('b', 'rook'));
  const page = await openAs(ana, url);
  await page.getByText('Lessons: 2 of 21').waitFor();
  await expect.poll(() => factsIn(page)).toHaveLength(2);
  const db = openSqlite(storeFile(env));
  db.prepare("delete from facts where id = 'b'").run();
  db.close();
  await addFacts(ana, lessonFact('c', 'king'));
  await page.reload();
  await page.getByText('Lessons: 3 of 21').waitFor();
  await expect.poll(() => factIds(ana)).toEqual(['a', 'c', 'b']);
});

test('a lesson alone makes no player, leads on from the home page, and can be forgotten', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/learn#queen`, PHONE);
  await move(page, 'd1h5', 'tap');
  await lessonAt(page, { phase: 'done' });
  await page.locator('.brand').tap();
  await page.locator('.next-step').getByText('The king').tap();
  await lessonAt(page, { lesson: 'king' });

  await page.goto(`${url}/me`);
  await page.getByText('Lessons: 1 of 21').waitFor();
  expect(await keyIn(page)).toBeUndefined();
  await button(page, 'Forget me').tap();
  await confirm(page);
  await page.locator('.me-news', { hasText: 'You have been forgotten.' }).waitFor();
  expect(await factsIn(page)).toEqual([]);
});

test('the home page leads a returning player to the day’s puzzle, a lesson and the next level, unless a game waits', async () => {
  const { url } = await startServer();
  const ana = await newPlayer(url, 'Ana');
  await addFacts(ana, { id: 'won', at: 1, type: 'game', card: 'Pa', score: 1, level: 1.25 });
  const page = await openAs(ana, url, { ...PHONE, path: '/' });
  const step = page.locator('.next-step');
  await step.getByText('Puzzle of the day').tap();
  await solve(page, await puzzleOn(page), 'tap');
  await page.locator('.brand').tap();
  await step.getByText('Which card?').waitFor();
  expect(await inSight(page.getByRole('link', { name: /Learn to play/ }))).toBe(true);
  await expectAccessible(page);

  await addFacts(ana, { ...lessonFact('choice', 'choice'), at: Date.now() });
  await page.reload();
  await step.getByText('Take on level Casual').tap();
  await page.getByRole('dialog').getByText('Casual').first().waitFor();
  await ana.ask('/api/games', { body: { bot: 1 } });
  await page.locator('.own-games').waitFor();
  expect(await step.count()).toBe(0);
});

test('a reviewed game counts once, and its mistake comes back as a puzzle two days later', async () => {
  const { server, table, open } = await startGame({ cards: { white: 'Qd', black: 'Nb' } });
  const page = await open('white');
  await table.play('e2e4', 'e7e5', 'd1h5', 'g8f6', 'h5f7', 'e8f7');
  await atPly(page, 6);
  await table.white.must('resign');
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByText(/will come back among your puzzles/).waitFor();
  await page.getByText(/The engine suspects/).waitFor();
  await page.reload();
  await page.getByText(/will come back among your puzzles/).waitFor();

  const watcher = await openPage(`${server.url}/review#game=${table.id}`);
  await watcher.getByText(/The engine suspects/).waitFor();
  expect(await factsIn(watcher)).toEqual([]);

  await page.goto(`${server.url}/me`);
  await page.getByText(/Points given away per move: [\d.]+, in 1 reviewed game\./).waitFor();
  expect(await section(page, 'Your play').locator('tbody tr').allInnerTexts()).toEqual(['Queen d\t0\t0\t1']);

  await page.clock.setSystemTime(Date.now() + 2 * DAY_MS);
  await page.goto(`${server.url}/puzzles`);
  await page.getByRole('heading', { name: 'From your own game' }).waitFor();
  const id = await page.locator('.puzzle').getAttribute('data-puzzle');
  await solve(
    page,
    (await factsIn(page)).find((fact) => fact.id === id),
  );
  await page.getByText('This one won’t come back.').waitFor();
});
