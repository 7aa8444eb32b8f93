import { expect, test } from 'vitest';
import { byPreference, fits } from '../../shared/conduct/seeking.js';
import { DAY_MS } from '../../shared/protocol/index.js';
import { block, codeOf, merge, playRealGame, publicServer } from '../hosts/support.js';
import { fakePushService, followGames, newPlayer, twoPlayers } from '../players/support.js';
import { connect, request } from '../support/client.js';

const seek = async (player, pace = 'live') => (await player.ask('/api/me/seek', { body: { pace } })).body;
const invite = (player, other, body) => player.ask('/api/games', { body: { opponent: other.id, ...body } });
const crowd = (url, length) => Promise.all(Array.from({ length }, () => newPlayer(url)));

test('a live seek takes a clock that is neither a scramble nor an evening, and the nearest rating but the last opponent', () => {
  const clocks = [
    [60, 0],
    [180, 2],
    [1800, 20],
    [7200, 0],
  ].map(([initial, increment]) => ({ initial, increment }));
  expect([...clocks, null].map((clock) => fits('live', { dice: 'pieces', clock }))).toEqual([
    false,
    true,
    true,
    false,
    false,
  ]);
  expect(['pieces', 'off'].map((dice) => fits('slow', { dice, clock: null, days: 7 }))).toEqual([true, false]);
  const offers = Object.entries({ far: 1900, last: 1500, near: 1450 }).map(([host, rating]) => ({ host, rating }));
  expect(byPreference(offers, 1500, 'last').map(({ host }) => host)).toEqual(['near', 'far', 'last']);
});

test('those who seek together, each twice, are paired once, within their pace, and never across a block', async () => {
  const { url, ana, pere } = await twoPlayers();
  await block(ana, pere);
  const apart = await Promise.all([seek(ana, 'slow'), seek(pere, 'slow')]);
  expect(apart[0].id).not.toBe(apart[1].id);

  const players = await crowd(url, 20);
  const seats = await Promise.all(players.map((player) => Promise.all([seek(player), seek(player)])));
  for (const [first, again] of seats) expect(again).toEqual(first);
  expect(new Set(seats.map(([{ id }]) => id)).size).toBe(10);
  for (const player of players) expect(await player.games()).toMatchObject([{ phase: 'choosing', days: null }]);
});

test('a seek stands while its player is on the site, and is not offered once they have gone', async () => {
  const { url, ana, pere, lobby, wait } = await publicServer();
  const { id } = await seek(ana);
  const feed = await followGames(url, { auth: { key: ana.key } });
  await wait(20 * 60_000);
  expect(await lobby()).toMatchObject([{ id, online: true }]);
  const others = async (player) => (await player.ask('/api/people')).body.others;
  expect([await others(ana), await others(pere)]).toEqual([0, 1]);
  feed.socket.close();
  await expect.poll(async () => (await wait(1), others(pere))).toBe(0);
  expect((await seek(pere)).id).not.toBe(id);
});

test('a challenge is for one player, who is notified, has no free text, and can be taken, declined or withdrawn', async () => {
  const { url, ana, pere, wait } = await twoPlayers();
  const received = await fakePushService()(pere);
  const { id } = (await invite(ana, pere, { name: 'see toads.example' })).body;
  await wait(1);
  expect(received).toMatchObject([{ gameId: id, reason: 'challenge', body: 'Ana' }]);
  expect(await pere.games()).toMatchObject([{ id, challenge: 'received', yourTurn: true, opponent: { name: 'Ana' } }]);
  expect(await codeOf((await connect(url, id)).send('chat', { text: 'toad' }))).toBe('chat-off');
  const ida = await newPlayer(url);
  const post = (player, game, action) => codeOf(player.ask(`/api/games/${game}/${action}`, { body: {} }));
  expect([await post(ida, id, 'join'), await post(ida, id, 'decline'), await post(ana, id, 'decline')]).toEqual([
    'seat-owned',
    'no-offer',
    'no-offer',
  ]);
  await post(pere, id, 'decline');
  expect([await pere.games(), await ana.games()]).toMatchObject([[], [{ result: { reason: 'aborted' } }]]);

  await (await ana.connect((await invite(ana, pere)).body.id)).must('abort');
  expect([await pere.games(), (await pere.ask('/api/me/games.pgn')).body]).toEqual([[], '']);
  const taken = (await invite(ana, pere, { days: 2 })).body;
  expect(await post(pere, taken.id, 'join')).toBeUndefined();
  const [game] = await pere.games();
  expect([game.phase, game.challenge]).toEqual(['choosing', undefined]);
  await (await pere.connect(taken.id)).must('chat', { text: 'hello' });
});

test('challenges have limits and can be refused, and a block, a merge and "Forget me" end those that wait', async () => {
  const { url, ana, pere, wait } = await twoPlayers();
  const others = await crowd(url, 6);
  const refused = async (asks) => (await Promise.all(asks.map(codeOf))).filter(Boolean);
  expect(await refused(others.slice(0, 4).map((other) => invite(ana, other)))).toEqual(['too-many-challenges']);
  expect(await refused(others.map((other) => invite(other, pere)))).toEqual(['too-many-challenges']);
  const senders = (await pere.games()).map(({ opponent }) => others.find(({ id }) => id === opponent.id));
  await block(pere, senders[0]);
  await senders[1].ask('/api/me', { method: 'DELETE' });
  expect(await pere.games()).toHaveLength(3);
  expect(await refused([invite(senders[0], pere), invite(senders[2], pere)])).toEqual([
    'blocked',
    'too-many-challenges',
  ]);

  await pere.ask('/api/me/preferences', { body: { refusesChallenges: true } });
  const heir = await newPlayer(url);
  await merge(pere, heir);
  await wait(1);
  expect([await heir.games(), await codeOf(invite(senders[2], heir))]).toEqual([[], 'no-challenges']);
  expect((await senders[2].games()).filter(({ challenge, result }) => challenge === 'sent' && !result)).toEqual([]);
});

test('someone who asks to hear of live seeks does so once a day', async () => {
  const { url, ana, pere, wait } = await twoPlayers();
  const subscribe = fakePushService();
  const [wanted, unwanted] = [await subscribe(ana), await subscribe(pere)];
  await ana.ask('/api/me/preferences', { body: { wantsSeeks: true } });
  const counts = [];
  for (const pause of [1, 3_600_000, DAY_MS]) {
    await wait(pause);
    await seek(await newPlayer(url));
    await wait(1);
    counts.push(wanted.filter(({ reason }) => reason === 'seek').length);
  }
  expect([counts, unwanted]).toEqual([[1, 1, 2], []]);
});

test('a profile has the score and the listed games, no game by link, and no presence that is hidden', async () => {
  const { url, ana, pere, moderator, wait } = await publicServer();
  const byLink = await playRealGame(url, ana, pere, { rated: true });
  await wait(1000);
  const listed = await playRealGame(url, ana, pere, { listed: true });
  await followGames(url, { auth: { key: ana.key } });
  await wait(1000);
  const profile = async () => (await pere.ask(`/api/players/${ana.id}`)).body;
  expect(await profile()).toMatchObject({
    name: 'Ana',
    online: true,
    rating: { games: 1 },
    score: { losses: 2 },
    games: [{ id: listed.id }],
  });
  expect(JSON.stringify(await profile())).not.toContain(byLink.id);
  expect((await pere.ask('/api/me/opponents')).body.players).toMatchObject([{ id: ana.id, online: true }]);
  await ana.ask('/api/me/preferences', { body: { hidesOnline: true } });
  expect((await profile()).online).toBe(false);

  const recent = async () => (await request(url, '/api/people')).body.recentGame;
  expect(await recent()).toBe(listed.id);
  await moderator.host(`players/${ana.id}/ban`, {});
  expect([await recent(), (await profile()).name]).toEqual([null, null]);
  await ana.ask('/api/me', { method: 'DELETE' });
  expect((await profile()).error.code).toBe('not-found');
});

test('LOBBY=off has no seeks and no profiles', async () => {
  const { ana, pere } = await publicServer({ LOBBY: 'off' });
  expect([(await seek(ana)).error.code, await codeOf(ana.ask(`/api/players/${pere.id}`))]).toEqual([
    'not-found',
    'not-found',
  ]);
});
