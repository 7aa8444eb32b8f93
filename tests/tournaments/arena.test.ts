import { describe, expect, test } from 'vitest';
import { pairArena, REMATCH_WAITS_MS, REST_MS } from '../../shared/tournament/arena.js';
import { encountersOf } from '../../shared/tournament/encounters.js';
import { standingsOf } from '../../shared/tournament/standings.js';
import { newTournament, openBoards } from '../../shared/tournament/tournament.js';
import { block } from '../hosts/support.js';
import { followGames, newPlayer, playersTable } from '../players/support.js';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { startServer } from '../support/server.js';
import { simulateArena } from './simulation.js';
import { arenaNight, clubNight, follow } from './support.js';

describe('pairing', () => {
  /** `games` are like `ab1`: White, Black, and White's points or `-` while in play. They ended at time 0. */
  function pairsAfter(games, free, time = REST_MS, state = {}) {
    const boardOf = ([white, black, points]) => ({
      ...{ white, black, gameId: white + black, ruled: null },
      played: points === '-' ? null : { score: points === '1' ? '1-0' : '0-1', forfeit: false },
    });
    const entrants = [...'abcdef'].map((id) => ({
      id,
      status: 'active',
      freeSince: games.join().includes(id) ? 0 : undefined,
    }));
    const arena = {
      ...newTournament('t', 'o', { system: 'arena' }, 0),
      arena: 'open',
      entrants,
      rounds: games.map((game) => [boardOf(game)]),
    };
    return pairArena({ ...arena, ...state }, { available: new Set(free), areApart: () => false }, time).map(
      ({ white, black }) => white + black,
    );
  }

  test('winners meet winners, and each gets the colour that they are due', () => {
    expect(pairsAfter(['ab1', 'cd0'], 'abcd')).toEqual(['da', 'bc']);
  });

  test('nobody is paired while the cards of their last game turn over', () => {
    expect(pairsAfter(['ab1', 'cd0'], 'abcd', REST_MS - 1)).toEqual([]);
  });

  test('two meet again at once if they are alone, and after a wait if others may come free', () => {
    expect(pairsAfter(['ab1'], 'ab')).toEqual(['ba']);
    expect(pairsAfter(['ab1', 'cd-'], 'abcd')).toEqual([]);
    expect(pairsAfter(['ab1', 'cd-'], 'abcd', REST_MS + REMATCH_WAITS_MS[0])).toEqual(['ba']);
    expect(pairsAfter(['ab1', 'ba1', 'cd-'], 'abcd', REST_MS + REMATCH_WAITS_MS[0])).toEqual([]);
  });

  test.each([{ endedEarly: true }, { arena: 'closed' }, { pauseToggles: 1 }, { timer: { left: 20_000, since: 0 } }])(
    'nobody is paired with %j',
    (state) => expect(pairsAfter([], 'ab', REST_MS, state)).toEqual([]),
  );

  test('of three, the one who has waited plays next', () => {
    expect(pairsAfter(['ab1'], 'abc')).toEqual(['bc']);
  });
});

test.each([3, 8, 100].flatMap((size) => [1, 2].map((seed) => [size, seed])))(
  'with %i players coming and going (seed %i), nobody is in two games, starved, or paired across a block',
  (size, seed) => {
    const areApart = (one, other) => size > 3 && [one, other].sort().join() === 'p0,p1';
    const faults = [];
    function onSecond(tournament, available, pairs) {
      const seated = openBoards(tournament).flatMap(({ white, black }) => [white, black]);
      if (new Set(seated).size < seated.length) faults.push(seated);
      faults.push(
        ...pairs.filter(({ white, black }) => areApart(white, black) || !available.has(white) || !available.has(black)),
      );
    }
    const { tournament, waits, longestPassedOver } = simulateArena({ size, seed, areApart, onSecond });
    expect(faults).toEqual([]);
    expect(waits.length).toBeGreaterThan(3 * size);
    expect(longestPassedOver).toBeLessThanOrEqual((2 * REST_MS + REMATCH_WAITS_MS.at(-1)) / 1000);
    const total = standingsOf(tournament).reduce((sum, { points }) => sum + points, 0);
    expect(total).toBe(tournament.rounds.flat().length);
    for (const own of encountersOf(tournament).values()) {
      expect(Math.abs(own.reduce((sum, { side }) => sum + (side === 'white' ? 1 : -1), 0))).toBeLessThanOrEqual(3);
    }
  },
);

describe('on a server', () => {
  const open = async (club) => (await club.read()).rounds.flat().filter(({ score }) => score === null);

  test('it pairs those who are online and free, pauses a no-show, and takes a latecomer', async () => {
    const { club, server, url } = await arenaNight({ names: ['Ana', 'Pere'], forfeitAfter: 20 });
    const offline = await club.enter('Núria');
    const busy = await club.enter('Jörg');
    await followGames(url, { auth: { key: busy.key } });
    await (
      await playersTable(url, busy, await newPlayer(url), { dice: 'off', clock: { initial: 600, increment: 0 } })
    ).play('e2e4', 'e7e5');
    const wall = await follow(url, club.id);
    await server.elapse(3000);
    const [first, ...others] = await open(club);
    expect([[first.white, first.black].sort(), others]).toEqual([[club.players[0].id, club.players[1].id].sort(), []]);
    await expect.poll(() => wall.boards.has(first.gameId)).toBe(true);

    await (await club.player(first.white).connect(first.gameId)).must('choose', { card: 'Nb' });
    await followGames(url, { auth: { key: offline.key } });
    await server.elapse(28_000);
    expect((await club.read()).standings.find(({ player }) => player === first.black).status).toBe('paused');
    expect(await open(club)).toMatchObject([{ white: offline.id, black: first.white }]);
    await expect.poll(() => wall.view).toEqual(await club.read());
  });

  test('a blocked pair never meets', async () => {
    const { club, server } = await arenaNight({ names: ['Ana', 'Pere'], start: false });
    await block(club.players[1], club.players[0]);
    await club.must('rounds', { round: 1 });
    await server.elapse(5000);
    expect(await club.read()).toMatchObject({ phase: 'playing', rounds: [] });
  });

  test('at its end the count rates a game, whose record verifies; an outage moves that end', async () => {
    const { club, server, time, url } = await arenaNight({
      rated: true,
      dice: 'pieces',
      clock: { initial: 900, increment: 0 },
      forfeitAfter: 3600,
    });
    await server.elapse(2000);
    const [played, unbegun] = await open(club);
    const table = await club.table(played);
    await table.choose({ white: 'Nb', black: 'Pd' });
    await table.play('e2e4', 'd7d5', 'e4d5', 'a7a6');
    const { countAt } = await club.read();
    time.skip(120_000);
    await server.elapse(290_000);
    expect(await club.read()).toMatchObject({ phase: 'playing', countAt: expect.closeTo(countAt + 120_000, -4) });
    await server.elapse(10_000);

    const { phase, rounds, standings } = await club.read();
    expect([phase, rounds.flat()]).toEqual([
      'over',
      [
        { ...played, score: '1-0' },
        { ...unbegun, score: '*' },
      ],
    ]);
    expect(standings.map(({ points, rank, status }) => [points, rank, status])).toEqual([
      [1, 1, 'active'],
      ...Array(3).fill([0, 2, 'active']),
    ]);
    expect((await club.player(played.white).ask('/api/me')).body.rating.games).toBe(1);
    // The test's dice are not those of the seed.
    const input = (await request(url, `/api/games/${played.gameId}/pgn`)).body.replace(/^\[Seed ".*\n/m, '');
    expect(input).toContain('[Reason "count"]');
    expect(await command(['verify', '-'], { input })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('count'),
    });
    const forged = await command(['verify', '-'], { input: input.replaceAll('1-0', '0-1') });
    expect(forged.stdout + forged.stderr).toContain('the board decides 1-0 by count');
    expect(await command(['review', '-'], { input })).toMatchObject({ status: 0 });
  });

  test("the organiser's count ends it once the last exchange is over, and rates nothing", async () => {
    const { club, server } = await arenaNight({ names: ['Ana', 'Pere'], rated: true, dice: 'pieces' });
    await server.elapse(2000);
    const table = await club.table((await open(club))[0]);
    await table.choose({ white: 'Nb', black: 'Pe' });
    await table.play('e2e4', 'd7d5', 'e4d5');
    expect(await club.codeFor('count', {}, club.players[0])).toBe('not-organiser');
    await club.must('count');
    await club.must('count');
    expect(await club.read()).toMatchObject({ phase: 'playing', counting: true, countAt: null });
    await server.elapse(12_000);
    expect(await club.read()).toMatchObject({ phase: 'over', rounds: [[{ score: '1-0', forfeit: false }]] });
    expect((await club.players[0].ask('/api/me')).body.rating.games).toBe(0);
  });

  test('a round with minutes is counted, also after a restart, and the next gets its own', async () => {
    const terms = { names: ['Ana', 'Pere', 'Núria'], system: 'round-robin', minutes: 5, auto: true, pause: 5 };
    const { club, server, time } = await clubNight({ ...terms, clock: { initial: 900, increment: 0 } });
    const table = await club.table((await club.start(1))[0]);
    await table.choose({ white: 'Nb', black: 'Pe' });
    await table.play('e2e4', 'e7e5');
    await server.elapse(100_000);
    await server.close();
    time.skip(3_600_000);
    const again = await startServer({ env: server.env, time });
    await again.app.sweeper.stop();
    await again.elapse(195_000);
    expect((await club.read()).rounds[0][0].score).toBeNull();
    await again.elapse(15_000);
    const { rounds, countAt } = await club.read();
    expect([rounds.length, rounds[0][0].score]).toEqual([2, '1/2-1/2']);
    expect(countAt - time.now()).toBeGreaterThan(290_000);
  });

  test.each([
    [{ system: 'arena' }, 'minutes'],
    [{ system: 'arena', minutes: 4 }, 'minutes'],
    [{ system: 'arena', minutes: 30, days: 1 }, 'days'],
    [{ minutes: 30 }, 'minutes'],
    [{ together: true, days: 1 }, 'together'],
    [{ repeat: 'weekly' }, 'repeat'],
    [{ repeat: 'season' }, 'repeat'],
    [{ startsAt: 1_900_000_000 }, 'startsAt'],
    [{ timeZone: 'Granada' }, 'timeZone'],
  ])('%j is refused, naming %s', async (terms, field) => {
    await expect(clubNight(terms)).rejects.toThrow(new RegExp(`bad-request.*"${field}: `));
  });
});
