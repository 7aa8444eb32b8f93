import { expect, test } from 'vitest';
import { fairness } from '../../server/games/secrets.js';
import { verifyRecord } from '../../shared/record/index.js';
import { newPlayer } from '../players/support.js';
import { request } from '../support/client.js';
import { startServer } from '../support/server.js';
import { isMyTurn, noPause, takeTurn } from './support.js';

test("a level between two whole ones plays, and is kept in the view, the record and a player's scores", async () => {
  const { url } = await startServer({ pause: noPause });
  const ana = await newPlayer(url, 'Ana');
  const { id } = (await ana.ask('/api/games', { body: { bot: 1.25, side: 'white', dice: 'off' } })).body;
  const seat = await ana.connect(id);
  await seat.must('choose', { card: 'Pa' });
  await takeTurn(seat);
  await seat.until(isMyTurn);
  await seat.must('resign', {});

  expect(seat.view.players.black.bot).toBe(1.25);
  const [verdict] = verifyRecord((await request(url, `/api/games/${id}/pgn`)).body, fairness);
  expect(verdict).toMatchObject({ ok: true, levels: { white: null, black: 1.25 } });
  expect((await ana.ask('/api/me/stats')).body.scores).toMatchObject([{ opponent: { bot: 1.25 }, losses: 1 }]);
});

test('a number that is no level is refused', async () => {
  const { url } = await startServer();
  expect((await request(url, '/api/games', { body: { bot: 1.1 } })).body.error.code).toBe('bad-request');
});
