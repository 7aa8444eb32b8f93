import { expect, test, vi } from 'vitest';
import { ratePeriod } from '../../server/players/ratings.js';
import { UNRATED } from '../../server/store/ratings.js';
import { BOT_RATINGS } from '../../shared/engine/ladder.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { ratingOf } from '../hosts/support.js';
import { twoPlayers } from '../players/support.js';

/** `search` stands in for the computer's threads, and gives null when they are too busy. */
async function againstComputer(search) {
  const site = await twoPlayers({ pause: () => new Promise(setImmediate) });
  vi.spyOn(site.server.app.computer.pool, 'run').mockImplementation(async ({ view }) => search(view));
  site.begin = async () => {
    const { id } = (await site.ana.ask('/api/games', { body: { bot: 2, rated: true, side: 'white' } })).body;
    const seat = await site.ana.connect(id);
    await seat.must('choose', { card: 'Nb' });
    await seat.must('move', { ply: 0, move: seat.view.moves[0] });
    await seat.until(({ ply }) => ply === 2);
    return seat;
  };
  return site;
}

test("rated games count against the level's rating, however many, and a day's absence loses one", async () => {
  const { ana, begin, wait } = await againstComputer(({ moves }) => moves[0]);
  await (await begin()).must('resign');
  await wait(1);
  const expected = ratePeriod(UNRATED, [[{ rating: BOT_RATINGS[2], deviation: 60 }, 0]], 0).rating;
  expect((await ratingOf(ana)).value).toBeCloseTo(expected);
  for (let count = 0; count < 3; count++) await (await begin()).must('resign');
  const left = await begin();
  await wait(DAY_MS);
  await left.until(({ result }) => result);
  expect([left.view.result, (await ratingOf(ana)).games]).toEqual([{ score: '0-1', reason: 'abandonment' }, 5]);
});

test('a game in which the search was cut short says so, and does not count', async () => {
  const { ana, begin, wait } = await againstComputer(() => null);
  const seat = await begin();
  expect(seat.view).toMatchObject({ rated: false, hurried: true });
  await seat.must('resign');
  await wait(1);
  expect((await ratingOf(ana)).games).toBe(0);
});
