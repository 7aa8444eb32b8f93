import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { applyUpdate } from '../../shared/tournament/updates.js';
import { followGames, newPlayer, PUSH_ORIGIN, waitOn } from '../players/support.js';
import { request } from '../support/client.js';
import { scriptedThrows } from '../support/scripts.js';
import { manualTime, startServer } from '../support/server.js';
import { Table } from '../support/table.js';

export const NAMES = ['Ana', 'Pere', 'Núria', 'Jörg', 'Zoé', 'Łukasz'];

/** A tournament on a running server, with an organiser who doesn't play and these players in it. */
export async function openTournament(url, { names = NAMES.slice(0, 4), ...options } = {}) {
  const organiser = await newPlayer(url, 'Olga');
  const body = { name: 'Friday', system: 'swiss', dice: 'off', ...options };
  const created = await organiser.ask('/api/tournaments', { body });
  if (created.status !== 201) throw new Error(JSON.stringify(created.body));
  const { id } = created.body;
  const path = `/api/tournaments/${id}`;

  const club = {
    id,
    path,
    organiser,
    players: [],
    read: async () => (await request(url, path)).body,
    /** Returns `ok` or the refusal's code. */
    codeFor: async (action, body = {}, player = organiser) =>
      (await player.ask(`${path}/${action}`, { body })).body.error?.code ?? 'ok',
    async must(...args) {
      const code = await club.codeFor(...args);
      if (code !== 'ok') throw new Error(`${args[0]} was refused: ${code}`);
    },
    async enter(name) {
      const player = await newPlayer(url, name);
      await club.must('join', {}, player);
      club.players.push(player);
      return player;
    },
    player: (id) => club.players.find((player) => player.id === id),
    /** Returns the round's pairings. */
    async start(round) {
      await club.must('rounds', { round });
      return (await club.read()).rounds[round - 1];
    },
    async table({ gameId, white, black }) {
      const sit = (id) => club.player(id).connect(gameId);
      const spectator = await organiser.connect(gameId);
      return new Table({ id: gameId, white: await sit(white), black: await sit(black), spectator });
    },
    async resign(pairing, side = 'black') {
      const client = await club.player(pairing[side]).connect(pairing.gameId);
      await client.must('resign');
      client.socket.close();
    },
    /** Starts a round in which White wins every game. */
    async play(round) {
      const pairings = await club.start(round);
      for (const pairing of pairings) if (pairing.gameId) await club.resign(pairing);
      return pairings;
    },
    points: async () => Object.fromEntries((await club.read()).standings.map(({ name, points }) => [name, points])),
  };
  for (const name of names) await club.enter(name);
  return club;
}

/** The same on a server of its own, on manual time, which sweeps only in `server.elapse` and `wait`. */
export async function clubNight({ env, throws, ...options } = {}) {
  const time = manualTime();
  const server = await startServer({ time, throws, env: { PUSH_ORIGINS: PUSH_ORIGIN, LOG_LEVEL: 'debug', ...env } });
  await server.app.sweeper.stop();
  const club = await openTournament(server.url, options);
  return { club, server, url: server.url, time, wait: (ms) => waitOn(server, time, ms) };
}

/** An arena of five minutes whose players are online, and whose dice name every piece. */
export async function arenaNight({ start = true, ...options } = {}) {
  const night = await clubNight({ system: 'arena', minutes: 5, throws: scriptedThrows([]), ...options });
  for (const { key } of night.club.players) await followGames(night.url, { auth: { key } });
  if (start) await night.club.must('rounds', { round: 1 });
  return night;
}

/** A socket of the `/tournament` namespace that keeps the state and the boards, as a page would. */
export async function follow(url, tournamentId, boards = true) {
  const auth = { tournamentId, boards };
  const socket = io(`${url}/tournament`, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  onTestFinished(() => void socket.close());
  const wall = { socket, messages: [], boards: new Map(), drain: () => socket.emitWithAck('ping', {}) };
  socket.onAny((name, payload) => {
    wall.messages.push([name, payload]);
    if (name === 'board') wall.boards.set(payload.id, payload);
    else wall.view = name === 'update' ? applyUpdate(wall.view, payload) : payload;
  });
  await new Promise((resolve, reject) => socket.once('tournament', resolve).once('connect_error', reject));
  return wall;
}
