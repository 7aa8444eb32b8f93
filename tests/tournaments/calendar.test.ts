import { describe, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../shared/protocol/index.js';
import { EMPTY_WEEKS, SEASON_BREAK_MS, successorOf } from '../../shared/tournament/calendar.js';
import { pairLeague, splitField } from '../../shared/tournament/league.js';
import { newTournament } from '../../shared/tournament/tournament.js';
import { StoreFailure } from '../../server/platform/errors.js';
import { codeOf, newModerator, publicServer } from '../hosts/support.js';
import { fakePushService, followGames, newPlayer } from '../players/support.js';
import { request } from '../support/client.js';
import { command } from '../support/command.js';
import { manualTime } from '../support/server.js';
import { arenaNight, clubNight } from './support.js';

const [MINUTE_MS, WEEK_MS] = [60_000, 7 * DAY_MS];
const START = manualTime().now() + DAY_MS;
const read = async (url, id, suffix = '') => (await request(url, `/api/tournaments/${id}${suffix}`)).body;

describe('a start time', () => {
  test('reminds once, and starts with those who are there', async () => {
    const subscribe = fakePushService();
    const { club, url, wait } = await clubNight({ startsAt: START, names: ['Ana', 'Pere', 'Núria'] });
    const [ana, pere, nuria] = club.players;
    const received = await subscribe(nuria, 'es');
    for (const { key } of [ana, pere]) await followGames(url, { auth: { key } });
    await wait(DAY_MS - 11 * MINUTE_MS);
    expect(received).toEqual([]);
    await wait(2 * MINUTE_MS);
    await wait(9 * MINUTE_MS - 5000);
    expect(received).toMatchObject([{ tournamentId: club.id, reason: 'starting', body: 'Friday', language: 'es' }]);
    expect((await club.read()).phase).toBe('waiting');
    await wait(5000);
    expect((await club.read()).rounds).toMatchObject([[{ white: ana.id, black: pere.id }]]);
    await club.must('join', {}, nuria);
  });

  test('waits an hour for a second player', async () => {
    const [late, never] = [
      await clubNight({ startsAt: START, names: ['Ana'] }),
      await clubNight({ startsAt: START, names: [] }),
    ];
    await late.wait(DAY_MS + 30 * MINUTE_MS);
    await late.club.enter('Pere');
    await late.wait(1000);
    await never.wait(DAY_MS + 60 * MINUTE_MS);
    expect([(await late.club.read()).phase, (await never.club.read()).phase]).toEqual(['playing', 'over']);
  });

  test('is in the calendar file and the preview, with the name as text', async () => {
    const terms = { name: 'Dijous; A,B', description: 'a\r\nEND:VEVENT', timeZone: 'Europe/Madrid', repeat: 'weekly' };
    const { club, url } = await arenaNight({ ...terms, startsAt: START, names: [], start: false });
    const { body, headers } = await request(url, `${club.path}/calendar.ics`);
    expect(headers['content-type']).toBe('text/calendar; charset=utf-8');
    const lines = body.split('\r\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        'DTSTART;TZID=Europe/Madrid:20300102T010000',
        'DTEND;TZID=Europe/Madrid:20300102T010500',
        'RRULE:FREQ=WEEKLY',
        'SUMMARY:Dijous\\; A\\,B',
        'TRIGGER:-PT10M',
      ]),
    );
    expect(lines.filter((line) => line === 'END:VEVENT')).toHaveLength(1);
    expect((await request(url, `/t/${club.id}`)).body).toMatch(
      /og:title" content="Dijous; A,B · Wed, Jan 2, 1:00\sAM GMT\+1/,
    );
  });
});

describe('a weekly event', () => {
  function weeksFrom(first, timeZone, count) {
    let week = newTournament('t', 'o', { repeat: 'weekly', startsAt: Date.parse(first), timeZone }, 0);
    return Array.from({ length: count }, () => {
      week = successorOf({ ...week, next: { id: 'n' } }, week.options.startsAt + 1);
      return new Date(week.options.startsAt).toISOString().slice(5, 16);
    });
  }

  test('keeps its hour across summer time, also one that is skipped once', () => {
    expect(weeksFrom('2030-03-21T19:00Z', 'Europe/Madrid', 2)).toEqual(['03-28T19:00', '04-04T18:00']);
    expect(weeksFrom('2030-10-24T18:00Z', 'Europe/Madrid', 1)).toEqual(['10-31T19:00']);
    expect(weeksFrom('2030-03-24T01:30Z', 'Europe/Madrid', 2)).toEqual(['03-31T01:30', '04-07T00:30']);
    expect(weeksFrom('2030-03-28T19:00Z', undefined, 1)).toEqual(['04-04T19:00']);
  });

  test('renews itself, shows its winners until they are forgotten, and stops after empty weeks', async () => {
    const { club, server, url, wait } = await arenaNight({
      startsAt: START,
      repeat: 'weekly',
      names: ['Ana', 'Pere'],
      start: false,
    });
    await wait(DAY_MS);
    await server.elapse(3000);
    await club.resign((await club.read()).rounds[0][0]);
    await club.must('count');
    const { next } = await club.read();
    expect(await read(url, next)).toMatchObject({
      phase: 'waiting',
      startsAt: START + WEEK_MS,
      name: 'Friday',
      standings: [],
    });
    const winners = async () => (await read(url, next, '/series')).tournaments.map((week) => week.winners);
    expect(await winners()).toEqual([[], ['Ana']]);
    await club.players[0].ask('/api/me', { method: 'DELETE' });
    expect(await winners()).toEqual([[], [null]]);

    const weeks = [];
    for (let id = next; id; id = (await read(url, id)).next) {
      weeks.push((await read(url, id)).startsAt);
      await club.organiser.ask(`/api/tournaments/${id}/end`, { body: {} });
    }
    expect(weeks).toEqual(Array.from({ length: EMPTY_WEEKS }, (_, week) => START + (week + 1) * WEEK_MS));
  });

  test('skips the weeks of a long outage', async () => {
    const { club, time, url, wait } = await arenaNight({ startsAt: START, repeat: 'weekly', names: [], start: false });
    time.skip(10 * DAY_MS);
    await wait(1000);
    const { phase, next } = await club.read();
    expect([phase, (await read(url, next)).startsAt]).toEqual(['over', START + 2 * WEEK_MS]);
  });

  test.each([
    ['makes it the last', (club) => club.must('settings', { repeat: null }).then(() => club.must('end'))],
    ['is forgotten', (club) => club.organiser.ask('/api/me', { method: 'DELETE' })],
  ])('ends when its organiser %s', async (_, stop) => {
    const { club } = await arenaNight({ startsAt: START, repeat: 'weekly', names: [], start: false });
    await stop(club);
    expect(await club.read()).toMatchObject({ phase: 'over', next: null });
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
    'loses and doubles nothing when the answer to write %i is lost',
    async (nth) => {
      const { club, server, url, wait } = await arenaNight({ startsAt: START, repeat: 'weekly', start: false });
      const table = server.app.store.tournaments;
      let writes = 0;
      for (const name of ['replace', 'add']) {
        const write = table[name].bind(table);
        vi.spyOn(table, name).mockImplementation(async (...args) => {
          const written = await write(...args);
          if (++writes === nth) throw new StoreFailure('the answer was lost');
          return written;
        });
      }
      await wait(DAY_MS - MINUTE_MS);
      await wait(MINUTE_MS);
      await server.elapse(4000);
      await club.codeFor('count');
      await server.elapse(2000);
      expect(writes).toBeGreaterThanOrEqual(nth);
      expect(await club.read()).toMatchObject({ phase: 'over', rounds: [[{ score: '*' }, { score: '*' }]] });
      expect((await read(url, club.id, '/series')).tournaments).toHaveLength(2);
      for (const player of club.players) expect(await player.games()).toMatchObject([{ phase: 'over' }]);
    },
  );
});

describe('listing', () => {
  const TERMS = { name: 'Open', system: 'arena', minutes: 30, listed: true };
  const create = (player, terms) => player.ask('/api/tournaments', { body: { ...TERMS, ...terms } });
  const names = async (url) => (await request(url, '/api/tournaments')).body.tournaments.map(({ name }) => name);

  test('is for a few events of a moderator or a trusted player, with names that suit strangers', async () => {
    const { url, ana, moderator } = await publicServer();
    expect(await codeOf(create(ana))).toBe('not-trusted');
    expect(await codeOf(create(moderator, { name: 'fuck' }))).toBe('bad-request');
    await create(ana, { name: 'Private', listed: false });
    await create(moderator, { name: 'Later', startsAt: START + 1 });
    await create(moderator, { name: 'Sooner', startsAt: START });
    const { id } = (await create(moderator, { name: 'Running' })).body;
    await moderator.ask(`/api/tournaments/${id}/rounds`, { body: { round: 1 } });
    expect(await codeOf(create(moderator))).toBe('too-many-events');
    expect(await names(url)).toEqual(['Running', 'Sooner', 'Later']);

    await ana.ask(`/api/tournaments/${id}/join`, { body: { name: 'Admin' } });
    await (await newPlayer(url, 'fuck')).ask(`/api/tournaments/${id}/join`, { body: {} });
    expect((await read(url, id)).standings.map(({ name }) => name)).toEqual(['Ana', null]);
    await moderator.ask(`/api/tournaments/${id}/count`, { body: {} });
    expect(await names(url)).toEqual(['Sooner', 'Later']);
  });

  test('a ban keeps a player out, also one who had joined, and takes an organiser off the list', async () => {
    const { server, url, ana, pere, moderator } = await publicServer();
    const organiser = await newModerator(server);
    const { id } = (await create(organiser)).body;
    for (const player of [ana, pere]) {
      await player.ask(`/api/tournaments/${id}/join`, { body: {} });
      await followGames(url, { auth: { key: player.key } });
    }
    await moderator.host(`players/${ana.id}/ban`, {});
    await organiser.ask(`/api/tournaments/${id}/rounds`, { body: { round: 1 } });
    await server.elapse(3000);
    expect(await read(url, id)).toMatchObject({ rounds: [], standings: [{ name: 'Pere' }] });
    expect(await codeOf(ana.ask(`/api/tournaments/${id}/join`, { body: {} }))).toBe('banned');
    await command(['ban', organiser.id], server);
    expect(await names(url)).toEqual([]);
  });

  test('is off with LOBBY=off', async () => {
    const { url, moderator } = await publicServer({ LOBBY: 'off' });
    const { id } = (await create(moderator)).body;
    expect([await names(url), (await read(url, id)).listed]).toEqual([[], false]);
  });
});

describe('a league', () => {
  const LEAGUE = { system: 'round-robin', days: 3, together: true };
  const field = (size) => Array.from({ length: size }, (_, index) => ({ id: `p${index}`, rating: 2000 - index }));

  test.each([2, 7, 9, 10, 14, 15, 40, 256])('of %i has groups of about six, in which all meet once', (size) => {
    const groups = splitField(field(size), []);
    expect(groups.flat()).toEqual(field(size).map(({ id }) => id));
    if (size >= 10) expect(groups.filter(({ length }) => length < 5 || length > 7)).toEqual([]);
    const met = pairLeague(groups)
      .flat()
      .flatMap(({ white, black }) => (black ? [white, black].sort().join() : []));
    const due = groups.flatMap((ids) =>
      ids.flatMap((one, at) => ids.slice(at + 1).map((other) => [one, other].sort().join())),
    );
    expect(met.sort()).toEqual(due.sort());
  });

  test("sends a group's winner up and its last down, and places a newcomer by rating", () => {
    const last = field(11).map(({ id }, index) => ({
      player: id,
      group: index < 6 ? 1 : 2,
      rank: index < 6 ? index + 1 : 11 - index,
    }));
    const [top] = splitField([...field(11), { id: 'new', rating: 1000 }], last);
    expect(top).toEqual(['p0', 'p1', 'p2', 'p3', 'p4', 'p10']);
    expect(splitField([...field(11), { id: 'new', rating: 2500 }], last)[0][0]).toBe('new');
  });

  test('begins every game with round 1, and a removal forfeits all of a player’s', async () => {
    const { club } = await clubNight({ ...LEAGUE, names: [...'ABCDEFGH'] });
    await club.start(1);
    expect((await club.read()).rounds.flat().filter(({ gameId, score }) => gameId && !score)).toHaveLength(28);
    expect(await club.players[0].games()).toHaveLength(7);
    await club.must('remove', { player: club.players[0].id });
    expect((await club.players[0].games()).filter(({ result }) => !result)).toEqual([]);
  });

  test('opens its next season as it starts, which starts by itself with the winners moved up', async () => {
    const { club, url, wait } = await clubNight({
      ...LEAGUE,
      repeat: 'season',
      startsAt: START,
      names: [...'ABCDEFGHIJ'],
    });
    await wait(DAY_MS);
    const { next, rounds } = await club.read();
    expect(await read(url, next)).toMatchObject({ phase: 'waiting', startsAt: null });
    for (const player of club.players) await player.ask(`/api/tournaments/${next}/join`, { body: {} });
    const nameOf = (id) => club.player(id).name;
    for (const game of rounds.flat()) {
      if (game.gameId) await club.resign(game, nameOf(game.white) < nameOf(game.black) ? 'black' : 'white');
    }
    const table = ({ standings }) => standings.map(({ name, group, rank }) => `${name}${group}${rank}`).join(' ');
    expect(table(await club.read())).toBe('A11 B12 C13 D14 E15 F21 G22 H23 I24 J25');
    await wait(SEASON_BREAK_MS);
    expect(table(await read(url, next))).toBe('A11 B11 C11 D11 F11 E21 G21 H21 I21 J21');
    expect((await read(url, next, '/series')).tournaments.map(({ phase }) => phase)).toEqual([
      'waiting',
      'playing',
      'over',
    ]);
  });
});
