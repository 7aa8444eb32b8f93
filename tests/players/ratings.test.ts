import { describe, expect, test } from 'vitest';
import { ratePeriod, ratingAt } from '../../server/players/ratings.js';
import { UNRATED } from '../../server/store/ratings.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { request } from '../support/client.js';
import { newPlayer, playersTable, ratedTable, twoPlayers } from './support.js';

const rated = (rating, deviation) => ({ ...UNRATED, rating, deviation });

test("Glickman's worked example", () => {
  const after = ratePeriod(
    rated(1500, 200),
    [
      [rated(1400, 30), 1],
      [rated(1550, 100), 0],
      [rated(1700, 300), 0],
    ],
    0,
  );
  // He rounds each step to four places.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.015);
  expect([after.deviation, after.volatility]).toEqual([expect.closeTo(151.52, 2), expect.closeTo(0.05999, 4)]);
});

test('a rating grows uncertain with idleness, but never past that of a newcomer', () => {
  const after = (days) => ratingAt({ ...rated(1700, 60), rated_at: 0 }, days * DAY_MS);
  expect([4, 365, 400, 100_000].map((days) => [Math.round(after(days).deviation), after(days).provisional])).toEqual([
    [60, false],
    [107, false],
    [111, true],
    [350, true],
  ]);
});

test('a rated game needs a player in each seat', async () => {
  const { url, ana } = await twoPlayers();
  expect((await request(url, '/api/games', { body: { rated: true } })).body.error.code).toBe('bad-key');
  const { id } = (await ana.ask('/api/games', { body: { rated: true, listed: true, side: 'white' } })).body;
  expect((await request(url, `/api/games/${id}/join`, { body: {} })).body.error.code).toBe('bad-key');
  expect((await request(url, '/api/lobby')).body.games).toMatchObject([
    { rated: true, players: { white: { rating: { value: 1500, provisional: true } } } },
  ]);
});

test('a rated game counts once for both, and one that is casual, aborted or resigned before both have moved not at all', async () => {
  const { url, ana, pere, wait } = await twoPlayers();
  for (const [rated, command] of [
    [false, 'resign'],
    [true, 'abort'],
    [true, 'resign'],
  ])
    await (await playersTable(url, ana, pere, { rated })).black.must(command);
  const early = await playersTable(url, ana, pere, { rated: true });
  await early.play(early.view.moves[0]);
  await early.black.must('resign');
  const table = await ratedTable(url, ana, pere);
  await table.act(table.black, 'resign');
  await table.black.must('resign');
  await wait(1);
  const ratings = await Promise.all([ana, pere].map(async ({ ask }) => (await ask('/api/me')).body.rating));
  expect(ratings).toEqual(
    [1662.31, 1337.69].map((value) => ({
      value: expect.closeTo(value, 1),
      deviation: expect.closeTo(290.32, 1),
      games: 1,
      provisional: true,
    })),
  );
  expect((await pere.ask('/api/me/stats')).body.ratings).toMatchObject([{ value: ratings[1].value }]);

  for (const player of [table.white, table.black]) await table.act(player, 'rematch', { action: 'offer' });
  expect((await ana.connect(table.view.rematch.id)).view).toMatchObject({
    rated: true,
    players: { white: { rating: { value: 1338 } }, black: { rating: { value: 1662 } } },
  });
});

describe('a game is rated by the ratings that it began with', () => {
  const ratingOf = async ({ ask }) => (await ask('/api/me')).body.rating;
  const merge = (player, heir) => player.ask('/api/me/sign-in', { body: { key: heir.key, merge: true } });

  /** Ana has won a game against Pere, and Ida is new. */
  async function threePlayers() {
    const players = await twoPlayers();
    players.win = async (table) => {
      await table.black.must('resign');
      await players.wait(1);
    };
    await players.win(await ratedTable(players.url, players.ana, players.pere));
    return { ...players, ida: await newPlayer(players.url, 'Ida') };
  }

  /** A newcomer's rating after losing to Ana. */
  const afterLosingTo = ({ value, deviation }) => ratePeriod(UNRATED, [[rated(value, deviation), 0]], 0).rating;

  test('though a player merges into a new one meanwhile, who keeps the better-founded rating and its history', async () => {
    const { url, ana, ida, win } = await threePlayers();
    const [before, newcomer] = [await ratingOf(ana), await newPlayer(url)];
    const table = await ratedTable(url, ana, ida);
    expect((await merge(ana, newcomer)).body.rating).toEqual(before);
    await win(table);
    expect((await ratingOf(ida)).value).toBeCloseTo(afterLosingTo(before));
    expect((await newcomer.ask('/api/me/stats')).body.ratings.map(({ value }) => Math.round(value))).toEqual([
      1662, 1751,
    ]);
  });

  test('though another game ends meanwhile', async () => {
    const { url, ana, pere, ida, win } = await threePlayers();
    const [before, table] = [await ratingOf(ana), await ratedTable(url, ana, ida)];
    await win(await ratedTable(url, ana, pere));
    await win(table);
    expect((await ratingOf(ida)).value).toBeCloseTo(afterLosingTo(before));
  });

  test('and not by those from when it was listed', async () => {
    const { url, ana, pere, ida, win } = await threePlayers();
    const { id } = (await ida.ask('/api/games', { body: { rated: true, side: 'white' } })).body;
    await win(await ratedTable(url, ida, pere));
    await ana.ask(`/api/games/${id}/join`, { body: {} });
    const { value } = await ratingOf(ida);
    expect((await ana.ask(`/api/games/${id}`)).body.players.white.rating.value).toBe(Math.round(value));
  });

  test('but not at all if its two players merge', async () => {
    const { url, ana, ida, wait } = await threePlayers();
    const before = await ratingOf(ana);
    await ratedTable(url, ana, ida);
    await merge(ida, ana);
    await wait(1);
    expect(await ratingOf(ana)).toEqual(before);
  });
});
