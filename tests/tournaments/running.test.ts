/** A tournament from its creation to its end, over HTTP. */
import { expect, test } from 'vitest';
import { MAX_ENTRANTS, tournamentSchema } from '../../shared/protocol/index.js';
import { fakePushService, newPlayer } from '../players/support.js';
import { request } from '../support/client.js';
import { clubNight, NAMES } from './support.js';

test('a Swiss runs from joining to the standings, with a bye, a latecomer and repeated requests', async () => {
  const { club } = await clubNight({ names: NAMES.slice(0, 3), rounds: 2 });
  const [ana, pere, nuria] = club.players;
  await club.must('join', {}, ana);
  expect(await club.read()).toMatchObject({ phase: 'waiting', rounds: [], standings: [{ name: 'Ana' }, {}, {}] });

  await Promise.all([club.must('rounds', { round: 1 }), club.must('rounds', { round: 1 })]);
  const first = await club.read();
  expect(first.rounds).toMatchObject([
    [
      { white: ana.id, black: pere.id, gameId: expect.any(String), score: null },
      { white: nuria.id, black: null, gameId: null, score: '1-0' },
    ],
  ]);
  await club.must('rounds', { round: 1 });
  expect(await club.read()).toEqual(first);
  expect(await club.codeFor('rounds', { round: 2 })).toBe('too-soon');

  await club.enter('Jörg');
  await club.resign(first.rounds[0][0]);
  expect(await club.codeFor('rounds', { round: 3 })).toBe('wrong-phase');
  await club.play(2);
  const last = await club.read();
  expect(tournamentSchema.parse(last)).toEqual(last);
  expect(last).toMatchObject({ phase: 'over', endedEarly: false, totalRounds: 2 });
  expect(await club.points()).toEqual({ Núria: 2, Ana: 1, Pere: 1, Jörg: 0 });
  expect([await club.codeFor('rounds', { round: 2 }), await club.codeFor('join', {}, ana)]).toEqual(['ok', 'ok']);
  for (const player of [ana, club.organiser]) {
    expect((await player.ask('/api/me/tournaments')).body.tournaments).toMatchObject([
      { id: club.id, phase: 'over', round: 2, players: 4 },
    ]);
  }
});

test('an all-play-all takes no latecomer, gives nothing for a bye, and forfeits the games of one who left', async () => {
  const { club, url } = await clubNight({ system: 'round-robin', names: NAMES.slice(0, 3) });
  await club.play(1);
  expect(await club.codeFor('join', {}, await newPlayer(url))).toBe('wrong-phase');
  for (let twice = 0; twice < 2; twice++) await club.must('leave', {}, club.players[2]);
  await club.play(2);
  expect(await club.start(3)).toMatchObject([{ gameId: null, score: '0-1', forfeit: true }, { black: null }]);
  expect([(await club.read()).phase, await club.points()]).toEqual(['over', { Ana: 2, Pere: 1, Núria: 0 }]);
});

test('only the organiser runs it, nobody acts without a key, and the field has its bounds', async () => {
  const { club, url } = await clubNight({ system: 'round-robin', names: ['Ana'] });
  const [ana] = club.players;
  const body = { round: 1, board: 1, score: '1-0', player: ana.id, name: 'X', auto: true };
  for (const action of ['rounds', 'settings', 'remove', 'readmit', 'rename', 'results', 'end']) {
    expect(await club.codeFor(action, body, ana), action).toBe('not-organiser');
  }
  expect((await request(url, `${club.path}/join`, { body: {} })).status).toBe(401);
  expect((await ana.ask('/api/tournaments/0000000000000000/join', { body: {} })).status).toBe(404);
  expect(await club.codeFor('rounds', { round: 1 })).toBe('too-soon');
  while (club.players.length < MAX_ENTRANTS['round-robin']) await club.enter();
  expect(await club.codeFor('join')).toBe('tournament-full');
  await club.must('leave', {}, ana);
  await club.must('join');
});

test('where no pairing keeps the rules it says so, until someone joins or the organiser ends it', async () => {
  const { club } = await clubNight({ names: ['Ana', 'Pere'], rounds: 5 });
  await club.play(1);
  expect(await club.codeFor('rounds', { round: 2 })).toBe('no-pairing');
  expect(await club.read()).toMatchObject({ phase: 'playing', stuck: true, rounds: { length: 1 } });
  await club.enter('Núria');
  expect((await club.read()).stuck).toBe(false);
  await club.must('end');
  expect(await club.read()).toMatchObject({ phase: 'over', endedEarly: true });
});

test('automatic rounds follow after the pause, and each player who is away is notified', async () => {
  const subscribe = fakePushService();
  const { club, time, wait } = await clubNight({ rounds: 3, auto: true, pause: 30 });
  const received = await subscribe(club.players[0], 'de');
  await wait(60_000);
  expect((await club.read()).phase).toBe('waiting');
  await club.play(1);
  await wait(0);
  expect((await club.read()).nextRoundAt).toBe(time.now() + 30_000);
  await wait(29_999);
  expect((await club.read()).rounds).toHaveLength(1);
  await wait(1);
  const { rounds, nextRoundAt } = await club.read();
  const { gameId } = rounds[1].find(({ white, black }) => [white, black].includes(club.players[0].id));
  expect([nextRoundAt, received.at(-1)]).toMatchObject([null, { gameId, title: 'Deine Runde hat begonnen' }]);

  await club.must('settings', { auto: false, rounds: 2 });
  for (const pairing of rounds[1]) await club.resign(pairing);
  expect((await club.read()).phase).toBe('over');
});

test('the organiser renames, removes and readmits a player, and forfeits and corrects results', async () => {
  const { club } = await clubNight({ rounds: 3 });
  const [top, bottom] = await club.start(1);
  const table = await club.table(top);
  const black = club.player(top.black);

  await club.must('rename', { player: top.black, name: 'Guest' });
  await club.must('join', { name: 'Rude' }, black);
  await table.white.until(({ players }) => players.black.name === 'Guest');
  await club.must('remove', { player: top.black });
  expect(await table.white.until(({ result }) => result)).toMatchObject({
    result: { score: '1-0' },
    tournament: { decidedBy: 'organiser' },
  });
  expect(await club.codeFor('join', {}, black)).toBe('removed');

  await club.resign(bottom);
  await club.must('results', { round: 1, board: 2, score: '1/2-1/2' });
  expect(await club.read()).toMatchObject({
    removed: [{ player: top.black, name: 'Guest' }],
    rounds: [
      [
        { score: '1-0', forfeit: true, corrected: false },
        { score: '1/2-1/2', forfeit: false, corrected: true, original: '1-0' },
      ],
    ],
    standings: [{ points: 1 }, { points: 0.5 }, { points: 0.5 }, { points: 0, status: 'removed' }],
  });
  await club.must('results', { round: 1, board: 2, score: '1-0' });
  expect((await club.read()).rounds[0][1]).toMatchObject({ score: '1-0', corrected: false, original: null });
  expect(await club.codeFor('results', { round: 1, board: 3, score: '1-0' })).toBe('not-found');
  await club.must('readmit', { player: top.black });
  expect((await club.start(2)).map(({ black }) => black)).not.toContain(null);
});

test('ending early calls off the games that have not begun, and the others no longer count', async () => {
  const { club } = await clubNight();
  const [begun, idle] = await Promise.all((await club.start(1)).map(club.table));
  await begun.choose({ white: 'Nb', black: 'Pe' });
  await begun.play('e2e4', 'e7e5');
  await club.must('end');
  await idle.white.until(({ result }) => result?.score === '*');
  await begun.act(begun.black, 'resign');
  expect(await club.read()).toMatchObject({ phase: 'over', rounds: [[{ score: '*' }, { score: '*' }]] });
  expect(Object.values(await club.points())).toEqual([0, 0, 0, 0]);
});

test("a tournament's pages have a preview, in which its name stays text", async () => {
  const { club, url } = await clubNight({ name: '<b>Cup</b> $&', names: [] });
  for (const page of ['', '/wall']) {
    const { status, body } = await request(url, `/t/${club.id}${page}`, { headers: { 'accept-language': 'es' } });
    expect([status, (await request(url, `/t/0000000000000000${page}`)).status]).toEqual([200, 404]);
    expect(body).toMatch(/<title>&#60;b&#62;Cup&#60;\/b&#62; \$&#38; · El rey oculto<.*Apúntate al torneo.*noindex/);
  }
});

test('a large field is paired on a thread, and everyone is seated once', async () => {
  const { club } = await clubNight({ names: Array(18).fill('Guest') });
  const seated = (await club.start(1)).flatMap(({ white, black }) => [white, black]);
  expect(seated.sort()).toEqual(club.players.map(({ id }) => id).sort());
});
