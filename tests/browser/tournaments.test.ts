import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playersTable } from '../players/support.js';
import { request } from '../support/client.js';
import { scriptedThrows } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { LAN_HOST, openPage, PHONE } from './support/browser.js';
import { inSight, openOptions } from './support/home.js';
import { expectAccessible, openAs } from './support/player.js';
import { button, chooseCard, move, TABLE } from './support/table.js';
import { openTournament, sitDown } from './support/tournament.js';

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const link = (page, name) => page.getByRole('link', { name, exact: true });
const confirm = (page, name) => button(page.getByRole('dialog'), name).click();
const atTable = (page, gameId) => page.waitForURL(`**/g/${gameId}`).then(() => page.locator(TABLE).waitFor());
const tile = (wall, board) => wall.getByRole('region', { name: `Board ${board}`, exact: true });
const names = (page) => page.locator('.standings tbody bdi').allTextContents();

/** Time stands still, so that nobody forfeits unless the test lets it pass. */
const startClub = (options) => startServer({ time: manualTime(), ...options });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('an organiser and five players finish a Swiss on plain http, with a latecomer, a no-show and a corrected result', async () => {
  const server = await startClub();
  const organiser = await openPage(`${server.url.replace('127.0.0.1', LAN_HOST)}/tournaments`);
  await organiser.getByLabel('Name of the tournament').fill('Friday <b>night</b>');
  await organiser.getByLabel('Players expected').fill('5');
  await organiser.getByText('5 players, 3 rounds. It may take about 50 minutes.').waitFor();
  await organiser.getByLabel('Rounds').selectOption('3');
  await organiser.getByLabel('Time to show up').selectOption('30 seconds');
  await organiser.getByLabel('Allow chat').uncheck();
  await button(organiser, 'Create the tournament').click();
  const address = await organiser.getByLabel('Link to this tournament').inputValue();
  const read = async () => (await request(server.url, `/api/tournaments/${address.split('/').at(-1)}`)).body;

  const wall = await openPage(`${address}/wall`, PROJECTOR);
  await wall.getByRole('img', { name: 'QR code' }).waitFor();
  expect(await wall.locator('h1').textContent()).toBe('Friday <b>night</b>');
  expect(await wall.locator('.warning').count()).toBe(0);

  const phones = {};
  async function join(name) {
    const page = (phones[name] = await openPage(address, PHONE));
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join').tap();
    await page.getByText('You are in').waitFor();
  }
  for (const name of ['Ana', 'Pere', 'Núria', 'Jordi']) await join(name);
  await expect.poll(() => wall.locator('.wall-names li').allTextContents()).toEqual(['Jordi', 'Núria', 'Pere', 'Ana']);

  /** Waits until each player has been taken to their table. */
  async function seated(round) {
    await organiser.getByRole('heading', { name: `Round ${round}` }).waitFor();
    const { rounds, standings } = await read();
    const phoneOf = (id) => phones[standings.find(({ player }) => player === id).name];
    const games = rounds[round - 1]
      .filter(({ gameId }) => gameId)
      .map(({ gameId, white, black }) => ({ gameId, white: phoneOf(white), black: phoneOf(black) }));
    await Promise.all(games.flatMap(({ gameId, white, black }) => [atTable(white, gameId), atTable(black, gameId)]));
    return games;
  }
  /** The dice are real, so the first move is whichever they allow, by either side. */
  async function begin({ gameId, white, black }) {
    await Promise.all([chooseCard(white, 'Nb'), chooseCard(black, 'Pe')]);
    await white.locator('.move-deadline').getByRole('timer').waitFor();
    const { ply, moves } = (await request(server.url, `/api/games/${gameId}`)).body;
    const mover = ply % 2 === 0 ? white : black;
    await mover.getByText('Move in time, or you forfeit.').waitFor();
    await move(mover, moves[0], 'tap');
    const board = (await read()).rounds.at(-1).findIndex((pairing) => pairing.gameId === gameId) + 1;
    await tile(wall, board)
      .locator(`[data-on="${moves[0].slice(2, 4)}"]`)
      .waitFor();
  }
  async function resign({ white, black }) {
    await button(black, 'Resign').tap();
    await confirm(black, 'Resign');
    await white.getByText('You win').waitFor();
  }
  const play = (game) => begin(game).then(() => resign(game));

  await button(organiser, 'Start round 1').click();
  await confirm(organiser, 'Start round 1');
  const first = await seated(1);
  const { white, black } = first[0];
  await wall.getByRole('heading', { name: 'Pairings' }).waitFor();
  await white.locator('.card-deadline', { hasText: 'Round 1, board 1' }).getByRole('timer').waitFor();
  expect(await inSight(white.locator('.deck-buttons .primary'))).toBe(true);
  expect(await white.locator('.chat').or(button(white, 'Abort')).count()).toBe(0);
  await Promise.all(first.map(begin));
  expect(await button(black, 'Abort').count()).toBe(0);
  expect([await wall.locator('.tile .die').count(), await wall.locator('.tile .clock').count()]).toEqual([6, 4]);

  // The latecomer watches a game, and is taken from there. Of the others, one goes back and the rest stay where they are.
  await join('Eva');
  await link(phones.Eva, 'Watch').first().tap();
  await atTable(phones.Eva, first[0].gameId);
  await Promise.all(first.map(resign));
  expect(await button(white, 'Rematch').count()).toBe(0);
  await link(white, 'Back to the tournament').tap();
  await white.getByText('Round 1 of 3 is over').waitFor();

  await button(organiser, 'Set the result of board 2').click();
  await organiser.getByRole('radio', { name: 'Draw' }).check();
  await confirm(organiser, 'Correct the result');
  await white.getByText('corrected, was 1–0').waitFor();
  await first[1].black.locator('.fixture').getByText('In the tournament this game counts as ½–½.').waitFor();
  await wall.locator('.pairings').getByText('corrected, was 1–0').waitFor();

  await button(organiser, 'Start round 2').click();
  const second = await seated(2);
  await Promise.all([play(second[0]), chooseCard(second[1].white, 'Nb')]);
  await second[1].white.locator('.chosen').waitFor();
  await server.elapse(31_000);
  await second[1].black.locator('.reveal').getByText('You did not choose a card').waitFor();
  await organiser.locator('.pairings').getByText('forfeit').waitFor();
  expect(await second[1].black.locator('[data-proof]').getAttribute('data-proof')).not.toBe('failed');
  await organiser.getByRole('heading', { name: 'Paused after missing a game' }).waitFor();
  expect(await inSight(button(second[1].black, 'I’m back'))).toBe(true);
  await button(second[1].black, 'I’m back').tap();
  await organiser.getByRole('heading', { name: 'Paused after missing a game' }).waitFor({ state: 'detached' });

  await button(organiser, 'Start round 3').click();
  await Promise.all((await seated(3)).map(play));
  await wall.getByRole('list', { name: 'Podium' }).waitFor();
  const { standings, rounds } = await read();
  const order = standings.map(({ name }) => name);
  expect([await names(wall), await names(organiser)]).toEqual([order, order]);
  expect(await wall.locator('.podium bdi').first().textContent()).toBe(order[0]);

  const games = rounds.flat().flatMap(({ gameId }) => gameId ?? []);
  const linked = await organiser.locator('.cross a').evaluateAll((links) => links.map(({ href }) => href));
  expect(linked.map((href) => href.split('/').at(-1)).sort()).toEqual([...games, ...games].sort());
  expect(await download(organiser, 'Standings (CSV)')).toContain('Núria');
  expect(await download(organiser, 'All games (PGN)')).toContain('[Round "3');
  await link(organiser, 'Tournaments').click();
  await organiser.getByRole('link', { name: /Friday <b>night<\/b> · Finished/ }).waitFor();
  // A spare attempt to connect that is given up may be logged too.
  const errors = [organiser, wall, ...Object.values(phones)].flatMap((page) => page.errors);
  expect(errors.filter((text) => !/Failed to load resource|WebSocket/.test(text))).toEqual([]);
}, 360_000);

test('a waiting player is taken to their table from the lessons, only once, and never from the wall', async () => {
  const { url } = await startClub();
  const { path, players, start } = await openTournament(url, ['Ana', 'Pere']);
  const ana = await openAs(players[0], url, { path, ...PHONE, colorScheme: 'dark' });
  const pere = await openAs(players[1], url, { path: `${path}/wall`, ...PROJECTOR });
  await pere.getByText('Phones can’t open this link').waitFor();
  await ana.getByText('Phones can’t open this link').waitFor();
  await expectAccessible(pere);
  await link(ana, 'Learn it in a few minutes').tap();
  await ana.waitForURL('**/learn*');

  const [{ gameId }] = await start(1);
  await atTable(ana, gameId);
  await expectAccessible(ana);
  await link(ana, 'Tournament').tap();
  await link(ana, 'Go to your board').waitFor();
  await ana.reload();
  await link(ana, 'Go to your board').waitFor();
  await expectAccessible(ana);
  expect(ana.url()).toBe(url + path);

  await link(pere, 'Go to your board').waitFor();
  expect(pere.url()).toBe(`${url}${path}/wall`);
});

test('a tab that has been a wall shows a card only when asked, also after a reload and Back', async () => {
  const { url } = await startClub({ throws: scriptedThrows([]) });
  const club = await openTournament(url, ['Ana', 'Pere']);
  const [game] = await club.start(1);
  await sitDown(game);
  const page = await openAs(game.white, url, { path: `${club.path}/wall`, ...PROJECTOR });
  const [faceDown, faceUp] = [button(page, 'Show my card'), button(page, /^Hide my card/)];
  await page.locator('.wall-controls').hover();
  await link(page, 'Tournament').click();
  await link(page, 'Go to your board').waitFor();
  await page.reload();
  await link(page, 'Go to your board').click();

  const ways = [
    () => page.reload(),
    () =>
      page
        .goBack()
        .then(() => link(page, 'Go to your board').waitFor())
        .then(() => page.goForward()),
    () => page.goto(`${url}${club.path}/wall`).then(() => page.goBack()),
  ];
  for (const comeAgain of ways) {
    await faceDown.click();
    await faceUp.waitFor();
    await comeAgain();
  }
  await faceDown.waitFor();

  // The player's other tabs are as they were.
  const other = await page.context().newPage();
  await other.goto(`${url}/g/${game.gameId}`);
  await button(other, /^Hide my card/).waitFor();
});

test('a player is told of their bye at a finished game, and on any other page after a reload', async () => {
  const { url } = await startClub();
  const club = await openTournament(url, ['Ana', 'Pere', 'Eva'], { system: 'round-robin' });
  const [{ gameId, white, black }] = await club.start(1);
  const [atGame, elsewhere] = [
    await openAs(black, url, { path: `/g/${gameId}`, ...PHONE }),
    await openAs(white, url, { path: `/g/${gameId}`, ...PHONE }),
  ];
  await club.rule(1, 1, '1-0');

  await club.start(2);
  const note = atGame.locator('.note', { hasText: 'Round 2. You have no opponent in this round.' });
  await note.waitFor();
  expect(await inSight(note)).toBe(true);

  await elsewhere.waitForURL('**/g/*');
  await club.rule(2, 1, '1-0');
  await elsewhere.getByText('Round 2 of 3 is over').waitFor();
  await elsewhere.goto(`${url}/learn`);
  await club.start(3);
  await elsewhere.getByRole('alert').getByText('Round 3. You have no opponent in this round.').waitFor();
});

test('lowering the rounds to those played asks first', async () => {
  const { url } = await startClub();
  const club = await openTournament(url, ['Ana', 'Pere'], { rounds: 3 });
  await club.start(1);
  await club.rule(1, 1, '1-0');
  const page = await openAs(club.organiser, url, { path: club.path });
  await button(page, 'Change the rounds').click();
  await page.getByRole('dialog').getByLabel('Rounds').first().selectOption('1');
  const question = page.getByRole('dialog', { name: 'End the tournament with round 1?' });
  await confirm(page, 'Save');
  await button(question, 'Cancel').click();
  expect(await club.read()).toMatchObject({ phase: 'playing', totalRounds: 3 });
  await confirm(page, 'Save');
  await button(question, 'End the tournament').click();
  await page.getByText('Finished', { exact: true }).waitFor();
});

test('an all-play-all league shows no Buchholz, and says that leaving forfeits games', async () => {
  const { url } = await startClub();
  const club = await openTournament(url, ['Ana', 'Pere', 'Eva'], { system: 'round-robin', days: 3 });
  await club.start(1);
  const page = await openAs(club.players[0], url, { path: club.path, ...PHONE });
  await button(page, 'Leave').tap();
  expect(await page.getByRole('dialog').textContent()).toContain('you lose the game of each new round by forfeit');
  expect(await page.locator('.standings abbr').allTextContents()).toEqual(['SB']);
});

test('a player is called to their board in a tab that has never shown the tournament, but not out of another game', async () => {
  const { url } = await startClub();
  const { players, organiser, start } = await openTournament(url, ['Ana', 'Pere']);
  const ana = await openAs(players[0], url, { path: '/rules' });
  const other = await playersTable(url, players[1], organiser);
  const pere = await openAs(players[1], url, { path: `/g/${other.id}` });
  await atTable(pere, other.id);

  const [{ gameId }] = await start(1);
  await atTable(ana, gameId);
  await pere.locator('.toast', { hasText: 'your board is waiting' }).waitFor();
  expect(pere.url()).toContain(other.id);
});

test('the organiser renames, removes and forfeits, and is told to finish when no round can be paired', async () => {
  const { url } = await startClub();
  const club = await openTournament(url, ['Ana', 'Rude', 'Ana'], { rounds: 3, days: 2 });
  const page = await openAs(club.organiser, url, { path: club.path });
  await expect.poll(() => names(page)).toEqual(['Ana (1)', 'Rude', 'Ana (3)']);
  await page.getByRole('button', { name: /Rename or remove .Rude/ }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Pere');
  await page.keyboard.press('Enter');
  await expect.poll(() => names(page)).toContain('Pere');

  const third = await openAs(club.players[2], url, { path: club.path, ...PHONE });
  await button(third, 'Leave').tap();
  await confirm(third, 'Leave');
  await button(third, 'Join').tap();
  await third.getByText('You are in').waitFor();
  await page.getByRole('button', { name: /Rename or remove .Ana \(3\)/ }).click();
  await confirm(page, 'Remove from the tournament');
  await third.getByText('The organiser has removed you').waitFor();

  const [{ gameId, white }] = await club.start(1);
  const table = await openAs(white, url, { path: `/g/${gameId}` });
  await table.locator('.card-deadline time').waitFor();
  await button(page, 'Set the result of board 1').click();
  await page.getByRole('radio', { name: '1–0' }).check();
  await expectAccessible(page);
  await confirm(page, 'End the game');
  await table.locator('.reveal').getByText('The organiser ended this game.').waitFor();
  expect(await table.locator('[data-proof]').getAttribute('data-proof')).not.toBe('failed');

  await button(page, 'Start round 2').click();
  await page.getByText('No pairing of the next round keeps the rules').waitFor();
  await button(page, 'End the tournament').click();
  await confirm(page, 'End the tournament');
  await page.getByText('Ended early').waitFor();
  await page.locator('.cross table').waitFor();
  await expectAccessible(page);
});

test('a player is told during the game that it no longer counts, when the tournament is ended early', async () => {
  const { url } = await startClub({ throws: scriptedThrows([]) });
  const club = await openTournament(url, ['Ana', 'Pere']);
  const [game] = await club.start(1);
  const clients = await sitDown(game);
  await clients.white.must('move', { ply: 0, move: 'e2e4' });
  await clients.black.must('move', { ply: 1, move: 'e7e5' });
  const page = await openAs(game.white, url, { path: `/g/${game.gameId}`, ...PHONE });
  await page.locator('.movable').first().waitFor();
  await club.act(club.organiser, 'end');
  const note = page.locator('.note', { hasText: 'this game doesn’t count' });
  await note.waitFor();
  expect(await inSight(note)).toBe(true);
});

test('rounds follow by themselves, and an all-play-all’s cross table has a column for each player', async () => {
  const server = await startClub();
  const club = await openTournament(server.url, ['Ana', 'Pere', 'Eva'], { system: 'round-robin' });
  const page = await openAs(club.organiser, server.url, { path: club.path });
  await button(page, 'Change the rounds').click();
  await page.getByRole('radio', { name: 'Starts by itself' }).check();
  await page.getByLabel('Break between rounds').selectOption('15 seconds');
  await confirm(page, 'Save');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await club.start(1);
  await club.rule(1, 1, '1/2-1/2');
  await page.getByText('Next round in').getByRole('timer').waitFor();
  await server.elapse(16_000);
  await page.getByText('Round 2 of 3 · 1 game in play').waitFor();

  await page.getByText('Cross table').click();
  await expect
    .poll(() => page.locator('.cross thead th').allTextContents())
    .toEqual(['No.', 'Name', '1', '2', '3', 'Points']);
  expect(await page.locator('.cross a b').allTextContents()).toEqual(expect.arrayContaining(['½*', '…']));
});

test('the wall fits its boards on the screen, in pages when there are many, over one connection', async () => {
  const { url } = await startClub({ throws: scriptedThrows([]) });
  const club = await openTournament(
    url,
    Array.from({ length: 42 }, (_, index) => `Player ${index}`),
  );
  const [game] = await club.start(1);
  const clients = await sitDown(game);
  await clients.white.must('chat', { text: 'Bon dia' });
  const wall = await openPage(null, PROJECTOR);
  const asked = [];
  await wall.addInitScript(() => {
    const Real = globalThis.WebSocket;
    globalThis.sockets = [];
    globalThis.WebSocket = class extends Real {
      constructor(...args) {
        super(...args);
        globalThis.sockets.push(this);
      }
    };
  });
  wall.on('request', (request) => request.url().includes('/api/games') && asked.push(request.url()));
  await wall.goto(`${url}${club.path}/wall`);
  await button(wall, /^Page . of 2$/).waitFor();

  await club.rule(1, 21, '1-0');
  await expect.poll(() => wall.locator('.tile .board').count()).toBe(20);
  expect(await Promise.all((await wall.locator('.tile').all()).map(inSight))).not.toContain(false);
  await clients.white.must('move', { ply: 0, move: 'e2e4' });
  await tile(wall, 1).locator('[data-on="e4"]').waitFor();
  const open = () => wall.evaluate(() => globalThis.sockets.filter(({ readyState }) => readyState === 1).length);
  await expect.poll(open).toBe(1);
  expect([asked, await wall.getByText('Bon dia').count()]).toEqual([[], 0]);
});

test('a link to no tournament says so', async () => {
  const { url } = await startServer();
  await (await openPage(`${url}/t/none`)).getByText('There is no such tournament').waitFor();
});

test('a game with a friend can be made without chat', async () => {
  const { url } = await startServer();
  const page = await openPage(url);
  await openOptions(page);
  await page.getByLabel('Allow chat').uncheck();
  await button(page, 'Create the game').click();
  await page.locator('.about').waitFor();
  expect(await page.locator('.chat').count()).toBe(0);
});
