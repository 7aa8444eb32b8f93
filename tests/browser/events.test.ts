import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { networkAddresses } from '../../server/platform/network.js';
import { resultOfCount, stepsOf } from '../../shared/rules/index.js';
import { newModerator } from '../hosts/support.js';
import { followGames, newPlayer } from '../players/support.js';
import { request } from '../support/client.js';
import { picker } from '../support/random.js';
import { scriptedThrows } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { LAN_HOST, openPage, PHONE } from './support/browser.js';
import { expectAccessible, openAs } from './support/player.js';
import { button, chooseCard, move, TABLE } from './support/table.js';
import { openTournament } from './support/tournament.js';

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const LONG_NAME = 'María de los Ángeles Rodríguez';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const confirm = (page, name) => button(page.getByRole('dialog'), name).click();

const cutNames = (wall) =>
  wall
    .locator('.wall :is(.wall-names li, .fitted-name, .tile-player)')
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent));

test(
  'a class of 24 is seated by its code, paused, and has a full and right table at the bell',
  { timeout: 400_000 },
  async () => {
    const server = await startServer({
      time: manualTime(),
      throws: scriptedThrows([]),
      env: { LOG_LEVEL: 'info', RATE_LIMITS: 'on' },
    });
    const site = server.url.replace('127.0.0.1', LAN_HOST);
    const teacher = await openPage(`${site}/tournaments`);
    await teacher.getByLabel('Name of the tournament').fill('5th year');
    await teacher.getByLabel('Class', { exact: true }).check();
    await button(teacher, 'Create the tournament').click();
    const code = await teacher.locator('.class-code b').textContent();
    const path = `/api/tournaments/${teacher.url().split('/').at(-1)}`;
    const read = async () => (await request(server.url, path)).body;
    expect(await read()).toMatchObject({ system: 'arena', minutes: 30, chat: false, rated: false });
    const wall = await openPage(`${teacher.url()}/wall`, PROJECTOR);
    await wall.getByText(code).waitFor();

    async function enter(name) {
      const page = await openPage(`${site}/join`, PHONE);
      await page.getByLabel('The code of six characters').fill(code.toLowerCase());
      await button(page, 'Go on').tap();
      await page.getByLabel('Your name').fill(name);
      await button(page, 'Join').tap();
      return page;
    }
    const rude = await enter('Rude');
    await button(teacher, 'Rename or remove \u2068Rude\u2069').click();
    await confirm(teacher, 'Remove from the tournament');
    await rude.getByText('removed').waitFor();
    const phones = [];
    for (const name of [LONG_NAME, 'Pau']) {
      phones.push(await enter(name));
      await phones.at(-1).getByText('will look at your name').waitFor();
      expect(await wall.getByText(name).count()).toBe(0);
      await button(teacher, 'Let in').click();
      await wall.getByText(name).waitFor();
    }
    await teacher.getByLabel('Approve each new name').click();
    await expect.poll(async () => (await read()).approval).toBe(false);

    // A pupil's pages lead nowhere else.
    const [maria] = phones;
    for (const elsewhere of ['/', '/leaders', '/tournaments']) {
      await maria.goto(site + elsewhere);
      await link(maria, 'Go to the class').waitFor();
    }
    await expectAccessible(maria);

    // Scripts play the other 22 and, after the first moves, the phones' games too.
    const pupils = new Map();
    async function script(key) {
      const pupil = await newPlayer(server.url, 'Pupil');
      if (key) pupil.key = key;
      pupils.set((await pupil.ask('/api/me')).body.id, pupil);
      return pupil;
    }
    for (let number = 3; number <= 24; number++) {
      const pupil = await script();
      await pupil.ask(`${path}/join`, { body: { name: `Pupil ${number}` } });
      await followGames(server.url, { auth: { key: pupil.key } });
    }
    for (const page of phones)
      await script((await page.evaluate(() => fetch('/api/me/key').then((answer) => answer.json()))).key);
    await wall.getByText('24 players').waitFor();
    expect(await cutNames(wall)).toEqual([]);
    await button(teacher, 'Start now').click();
    await confirm(teacher, 'Start now');
    await teacher.getByText('Under way').waitFor();
    await server.elapse(3000);
    expect((await read()).rounds.flat()).toHaveLength(12);
    for (const page of phones) await page.locator(TABLE).waitFor();
    await chooseCard(phones[0], 'Nb');
    await chooseCard(phones[1], 'Nb');
    await move(maria, 'e2e4', 'tap');
    await move(phones[1], 'e7e5', 'tap');

    await button(teacher, 'Pause all clocks').click();
    await maria.getByText('The organiser has paused all games.').first().waitFor();
    await wall.locator('.wall-time.stopped').waitFor();
    await server.elapse(200_000);
    await button(teacher, 'Resume play').click();
    await maria.locator('.pause-sign').waitFor({ state: 'detached' });
    await wall.locator('.wall-time').getByRole('timer').waitFor();
    await wall.getByText(code).waitFor();
    await wall.locator('.standings').waitFor();
    expect([await wall.locator('.tile').count(), await cutNames(wall)]).toEqual([12, []]);
    for (const page of [teacher, wall]) await expectAccessible(page);

    const [tables, pick] = [new Map(), picker(24)];
    async function playOn({ gameId, white, black }, mayResign) {
      if (!tables.has(gameId)) {
        tables.set(gameId, [await pupils.get(white).connect(gameId), await pupils.get(black).connect(gameId)]);
        for (const seat of tables.get(gameId)) await seat.send('choose', { card: pick(['Nb', 'Pe', 'Qd']) });
      }
      const { ply, moves, result } = (await request(server.url, `/api/games/${gameId}`)).body;
      const resigns = mayResign && ply > 8 && pick([true, ...Array(15).fill(false)]);
      if (!result)
        await tables.get(gameId)[ply % 2].must(...(resigns ? ['resign'] : ['move', { ply, move: pick(moves) }]));
    }
    for (let state = await read(); state.phase !== 'over'; state = await read()) {
      const left = (state.countAt ?? 0) - server.app.timeOfDay.now();
      for (const pairing of state.rounds.flat()) if (!pairing.score) await playOn(pairing, left > 200_000);
      await server.elapse(state.counting ? 3000 : 15_000);
    }

    const { rounds, standings } = await read();
    const points = new Map([...pupils.keys()].map((id) => [id, 0]));
    let counted = 0;
    for (const { gameId, white, black, score } of rounds.flat()) {
      const view = (await request(server.url, `/api/games/${gameId}`)).body;
      expect(score).toBe(view.result.score);
      if (view.result.reason === 'count')
        expect(resultOfCount(stepsOf(view).at(-1).after, view.cards).score).toBe(score);
      counted += Number(view.result.reason === 'count');
      const [ofWhite, ofBlack] = { '1-0': [1, 0], '0-1': [0, 1], '1/2-1/2': [0.5, 0.5], '*': [0, 0] }[score];
      points.set(white, points.get(white) + ofWhite).set(black, points.get(black) + ofBlack);
    }
    expect(counted).toBeGreaterThan(6);
    expect(new Map(standings.map((row) => [row.player, row.points]))).toEqual(points);
    await wall.getByRole('list', { name: 'Podium' }).waitFor();
    await maria.goto(site);
    await button(maria, 'Find an opponent').waitFor();
  },
);

test('a player sees the count coming, makes the last turn, and is told what was counted', async () => {
  const server = await startServer({ time: manualTime(), env: { LOG_LEVEL: 'info' } });
  const club = await openTournament(server.url, ['Ana', 'Pere'], {
    dice: 'off',
    minutes: 5,
    clock: { initial: 900, increment: 0 },
  });
  const [{ gameId, white, black }] = await club.start(1);
  const other = await white.connect(gameId);
  await other.must('choose', { card: 'Nb' });
  await (await black.connect(gameId)).must('choose', { card: 'Pd' });
  await other.must('move', { ply: 0, move: 'e2e4' });
  await server.elapse(150_000);
  const page = await openAs(black, server.url, { path: `/g/${gameId}`, ...PHONE });
  await move(page, 'd7d5', 'tap');
  await expect.poll(() => page.locator('.count-note').textContent()).toMatch(/^The count is coming.*2:[23]\d$/);
  await other.until(({ ply }) => ply === 2);
  await other.must('move', { ply: 2, move: 'e4d5' });
  await server.elapse(151_000);
  await page.locator('.count-note').getByText('first turn with no capture').waitFor();
  await move(page, 'a7a6', 'tap');
  const why = 'Time was up. Kings, with the hidden one: White 2, Black 1. More kings win.';
  await page.locator('.reveal').getByText(why).waitFor();
});

test('one press on /host lists a weekly arena, which a stranger finds in their own time zone and saves', async () => {
  const server = await startServer();
  const host = await openAs(await newModerator(server), server.url, {
    path: '/host',
    timezoneId: 'Europe/Madrid',
    ...PHONE,
  });
  await host.getByText('Site', { exact: true }).first().tap();
  await button(host, 'Set up the weekly arena').dblclick();
  await host.locator('.event-list').waitFor();
  const { tournaments } = (await request(server.url, '/api/tournaments')).body;
  expect(tournaments).toMatchObject([{ system: 'arena', repeat: 'weekly' }]);

  const page = await openPage(server.url, { timezoneId: 'Europe/Lisbon', ...PHONE });
  await page.getByRole('link', { name: /^Weekly arena Sun.*18:00/ }).tap();
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, 'Add to my calendar').tap()]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/DTSTART;TZID=Europe\/Madrid:\d{8}T190000/);
  await expectAccessible(page);
});

test('a league is made from the form, and shows a player all their games', async () => {
  const { url } = await startServer();
  const page = await openPage(`${url}/tournaments`, PHONE);
  await page.getByLabel('Name of the tournament').fill('Winter');
  await page.getByLabel('League', { exact: true }).check();
  await page.getByLabel('Season after season').check();
  await page.getByText('up to 5 games each, all at once. It may take about 8 weeks.').waitFor();
  await expectAccessible(page);
  await button(page, 'Create the tournament').tap();
  await page.waitForURL('**/t/*');
  const path = new URL(page.url()).pathname;
  const players = [];
  for (const name of 'ABCDEFGHIJKL') {
    players.push(await newPlayer(url, name));
    await players.at(-1).ask(`/api/tournaments/${path.slice(3)}/join`, { body: {} });
  }
  await button(page, 'Start now').tap();
  await confirm(page, 'Start now');
  await link(page, 'Sign up for the next season').waitFor();
  const own = await openAs(players[7], url, { path, ...PHONE });
  await expect.poll(() => own.locator('.own-place').getByRole('link', { name: 'Play' }).count()).toBe(5);
  await own.getByRole('rowheader', { name: 'Group 2' }).waitFor();
  await expectAccessible(own);
  expect(own.url()).toBe(url + path);
});

test('an organiser at 127.0.0.1 shares the network address, and gets there by a handover that works once', async () => {
  const { url } = await startServer({ env: { HOST: '0.0.0.0' } });
  const local = `http://127.0.0.1:${new URL(url).port}`;
  const [address] = networkAddresses();
  const { networkUrl } = (await request(local, '/api/site')).body;
  expect(networkUrl).toBe(address && `${local.replace('127.0.0.1', address)}/`);
  expect(
    (await request(local, '/api/site', { headers: { 'x-forwarded-for': '203.0.113.7' } })).body.networkUrl,
  ).toBeUndefined();

  // The browser is given another name for loopback in its place, so that nothing leaves this machine.
  const lan = local.replace('127.0.0.1', LAN_HOST);
  const club = await openTournament(local, []);
  const prepare = (page) =>
    page.route('**/api/site', async (route) => {
      const json = (await request(local, '/api/site')).body;
      await route.fulfill({ json: { ...json, networkUrl: `${lan}/` } });
    });
  const page = await openAs(club.organiser, local, { path: club.path, prepare });
  await expect.poll(() => page.getByLabel('Link to this tournament').inputValue()).toBe(lan + club.path);
  const visited = [];
  page.on('framenavigated', (frame) => visited.push(frame.url()));
  await page.getByRole('button', { name: /^Go on at/ }).click();
  await page.waitForURL(lan + club.path);
  await page.getByText('You are the organiser').waitFor();

  expect(visited.join()).not.toContain(club.organiser.key);
  const other = await openPage(visited.find((one) => one.includes('#handover=')));
  await other.getByText('The move to this address did not work').first().waitFor();
});
