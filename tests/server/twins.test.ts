/** Two games that differ only in one card, captured in one and alive in the other, must look the same to all others. */
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandSchemas } from '../../shared/protocol/index.js';
import { opponent, replay } from '../../shared/rules/index.js';
import { newModerator } from '../hosts/support.js';
import { followGames } from '../players/support.js';
import { connect, request } from '../support/client.js';
import { command } from '../support/command.js';
import { script, scriptedThrows, twinsOf } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { openTable } from '../support/table.js';
import { clubNight, follow } from '../tournaments/support.js';

/** The routes that can't be asked like the rest, each with its reason. */
const ASKED_APART = {
  'POST /api/games': 'it is about no game that exists',
  'POST /api/players': 'it is about no game',
  'GET /api/push': "it is each server's own key",
  'GET /g/:id/board.png': 'painting takes long, so tests/people/pictures.test.ts compares it at one turn',
  'GET /puzzles/:id/board.png': 'it is about no game',
  'GET /metrics': 'it is compared by `counts`',
};

/** These are asked of twins in a tournament. */
const OF_TOURNAMENTS = /tournament| \/t\//;

/** Every route that the app has, as a stranger, the opponent and someone with a wrong token would ask it. */
const routes = ({ outlets }, id, token) =>
  outlets.routes
    .filter((route) => !route.startsWith('HEAD ') && !(route in ASKED_APART) && !OF_TOURNAMENTS.test(route))
    // These need a player, and tests/players/notifications.test.ts asks them of twins that have some.
    .filter((route) => !/ \/api\/me\b/.test(route))
    .flatMap((route) => {
      const [method, pattern] = route.split(' ');
      const path = pattern.replace(':id', id).replace('*', 'favicon.svg');
      if (path.includes(':')) throw new Error(`the twin test needs a value for the parameter of ${route}`);
      const tokens = pattern.includes(':id') ? [undefined, token, 'wrong'] : [undefined];
      return tokens.map((token) => [path, { method, token }]);
    });

/** The first thing that each other namespace sends to a newcomer. */
const greetings = ({ app, url }) =>
  Promise.all(
    app.outlets.namespaces
      .slice(1)
      // `/me` needs a player, and is followed in the tournament.
      .filter((name) => !OF_TOURNAMENTS.test(name) && name !== '/me')
      .map((name) => {
        const socket = io(url + name, { transports: ['websocket'], forceNew: true });
        onTestFinished(() => void socket.close());
        return new Promise((resolve) => socket.onAny((...event) => resolve([name, event])));
      }),
  );

/** Commands that leave the game where it is, most of them refused. */
const probes = (ply) => [
  ['choose', { card: 'Ke' }],
  ...['Ra', 'Qd', 'Pe'].map((card) => ['choose', { card }]),
  ['move', { ply, move: 'a1a1' }],
  ['move', { ply, move: 'pass' }],
  ['move', { ply: ply + 1, move: 'e2e4' }],
  ['claim', {}],
  ['ping', {}],
  ['draw', { action: 'accept' }],
  ['draw', { action: 'offer' }],
  ['draw', { action: 'decline' }],
  ['rematch', { action: 'offer' }],
  ['chat', { text: 'hello' }],
  ...(ply > 20 ? [['abort', {}]] : []),
];

/** Every metric, but for the values that measure the machine: durations, memory and the count of timer ticks. */
async function counts(url) {
  const { body } = await request(url, '/metrics');
  return body.replace(/^(process_\w+|\w+_(?:bucket\S+|sum|lag_seconds_count)) \S+$/gm, '$1 MEASURED');
}

/** Plays one twin, and returns all that the other player and a spectator could learn, with ids and hashes masked. */
async function observe(game, moves, cards, side) {
  const server = await startServer({ throws: scriptedThrows(game.turns), time: manualTime() });
  const options = { dice: game.dice, cards, listed: true, clock: { initial: 60, increment: 1 } };
  const table = await openTable(server.url, options);
  const other = opponent(side);
  const seen = [];

  for (const move of moves.filter((move) => move !== 'pass')) {
    await table.play(move);
    await server.elapse(100);
    for (const [path, options] of routes(server.app, table.id, table.tokens[other])) {
      const { headers, ...answer } = await request(server.url, path, options);
      seen.push([path, answer, { ...headers, date: 'DATE' }]);
    }
    seen.push(await counts(server.url));
    for (const client of [table[other], table.spectator]) {
      for (const [name, payload] of probes(table.view.ply)) seen.push([name, await client.send(name, payload)]);
    }
  }
  const latecomers = [await connect(server.url, table.id, table.tokens[other]), await connect(server.url, table.id)];
  for (const client of [table[other], table.spectator, ...latecomers]) {
    await client.drain();
    seen.push(client.messages);
  }
  seen.push(await greetings(server), await command(['export'], server));
  expect(table.view).toMatchObject({ phase: 'playing', cards: { [side]: null } });

  return { ...mask(seen, [table.id, server.url]), proof: table.view.proof };
}

/** Each hash keeps a label of its own, so a hash that stands in for another would still show. */
function mask(seen, ids) {
  const hashes = new Map();
  const masked = ids
    .reduce((text, id, index) => text.replaceAll(id, `ID${index}`), JSON.stringify(seen))
    .replace(/[0-9a-f]{64}/g, (hash) => hashes.get(hash) ?? hashes.set(hash, `HASH${hashes.size}`).get(hash));
  return { seen: JSON.parse(masked), hashes: [...hashes.keys()] };
}

/** The same in a tournament: all that its wall, its organiser, the other player and a stranger could learn. */
async function observeTournament(game, moves, cards, side, withCount = false) {
  const terms = { dice: game.dice, clock: { initial: 60, increment: 1 }, throws: scriptedThrows(game.turns) };
  const { club, server, url } = await clubNight({ names: ['Ana', 'Pere'], ...terms });
  const wall = await follow(url, club.id);
  const [pairing] = await club.start(1);
  await expect.poll(() => wall.boards.size).toBe(1);
  // Ends what the round's start left for the sweep, before any of it could fall between two messages.
  await server.elapse(100);
  const table = await club.table(pairing);
  await table.choose(cards);
  const seen = [];
  const other = club.player(pairing[opponent(side)]);
  const ownGames = await followGames(url, { auth: { key: other.key } });
  const body = { round: 1, player: other.id, name: 'Twin', board: 2, score: '1-0', paused: true, code: 'wrong' };

  async function ask(routes, askers) {
    for (const [method, pattern] of routes.map((route) => route.split(' '))) {
      for (const { key } of askers) {
        const options = { method, body: method === 'POST' ? body : undefined, headers: { 'player-key': key } };
        const { headers, ...answer } = await request(url, pattern.replace(':id', club.id), options);
        seen.push([pattern, answer, { ...headers, date: 'DATE' }]);
      }
    }
    await server.elapse(100);
  }
  const all = server.app.outlets.routes.filter((route) => OF_TOURNAMENTS.test(route));
  const reads = all.filter((route) => route.startsWith('GET '));
  // A forfeit would end the game, and so show both cards to all. So would the count, unless a capture delays it.
  const ending = withCount ? /\/remove$/ : /\/(remove|count)$/;
  const commands = all.filter((route) => route.startsWith('POST ') && !ending.test(route));
  const everyone = [club.organiser, other, { key: '' }];

  for (const move of moves.filter((move) => move !== 'pass')) {
    await table.play(move);
    await ask(reads, [club.organiser]);
  }
  await ask([...reads, ...commands, ...reads], everyone);
  const late = await follow(url, club.id);
  await expect.poll(() => late.boards.size).toBe(1);
  for (const client of [wall, late, table.spectator]) {
    await client.drain();
    seen.push(client.messages);
  }
  seen.push((await other.ask(`/api/players/${pairing[side]}`)).body, (await other.ask('/api/me/opponents')).body);
  const moderator = await newModerator(server);
  const complaint = { player: pairing[side], gameId: table.id, reason: 'cheating' };
  const report = (await other.ask('/api/reports', { body: complaint })).body;
  // The log has no word of games but the id of a deleted one, and the players come in the order of their random ids.
  const ofHost = ['reports', 'usage', `players?name=${pairing[side]}`];
  for (const path of ofHost) seen.push(await moderator.host(path));
  expect(server.app.outlets.routes.filter((route) => route.startsWith('GET /api/host/'))).toHaveLength(
    ofHost.length + 1,
  );
  seen.push(await command(['reports'], server).then(({ stdout }) => stdout.replace(/^.*\n/, '')));
  expect(JSON.stringify(seen)).toContain(report.id);
  await ownGames.drain();
  expect(ownGames.lists.length).toBeGreaterThan(5);
  seen.push(ownGames.lists);
  expect(wall.boards.get(table.id)).toMatchObject({ phase: 'playing', ply: table.view.ply, cards: { [side]: null } });
  expect(Boolean(wall.boards.get(table.id).tournament.count)).toBe(withCount);
  const ids = [club, table, report, moderator, club.organiser, ...club.players].map(({ id }) => id);
  return { ...mask(seen, [...ids, url]), proof: table.view.proof };
}

describe('twin games look the same until the card is due', () => {
  test.each(
    [
      ['checkmate, dice off', 'white'],
      ['both sides are crowned', 'white'],
      ['both sides are crowned', 'black'],
      ['both-kings-dead, dice pieces', 'white'],
      ['both-kings-dead, dice pieces', 'black'],
      ['both-kings-dead, dice kinds', 'black'],
      ['both sides are crowned', 'black', ', in a tournament'],
      ['both-kings-dead, dice pieces', 'white', ', in a tournament'],
    ].map(([about, side, where = '']) => [about, side, where]),
  )("%s, differing in %s's card%s", async (about, side, inTournament) => {
    const play = inTournament ? observeTournament : observe;
    const game = script(about);
    const { moves, captured, alive } = twinsOf(game, side);
    const one = await play(game, moves, captured, side);
    const two = await play(game, moves, alive, side);
    expect(one.seen).toEqual(two.seen);
    // Masking could hide a seed, a salt or a token, so the masked values must be just the public ones.
    const { seedHash, commitments } = one.proof;
    expect(one.hashes.sort()).toEqual([seedHash, commitments.white, commitments.black].sort());
  });

  test('also while the count waits for the reply to the capture of one of them', async () => {
    const game = script('both sides are crowned');
    const { moves, captured, alive } = twinsOf(game, 'black');
    const capture = replay(game.turns, game.cards).findIndex((step) => step.captured?.side === 'black');
    const play = (cards) => observeTournament(game, moves.slice(0, capture + 1), cards, 'black', true);
    expect((await play(captured)).seen).toEqual((await play(alive)).seen);
  });

  test('the outlets are found from the app', async () => {
    const { app } = await startServer();
    const asked = routes(app, 'ID').map(([path]) => path);
    expect(asked).toEqual(
      expect.arrayContaining(['/api/games/ID/pgn', '/api/games/ID/join', '/g/ID', '/api/lobby', '/readyz']),
    );
    expect(app.outlets.routes).toEqual(expect.arrayContaining(Object.keys(ASKED_APART)));
    expect(app.outlets.namespaces).toEqual(['/', '/lobby', '/tournament', '/me']);
  });

  test('the probes cover every command that can leave a game going', () => {
    const probed = new Set([...probes(99).map(([name]) => name), 'resign']);
    expect([...probed].sort()).toEqual(Object.keys(commandSchemas).sort());
  });
});
