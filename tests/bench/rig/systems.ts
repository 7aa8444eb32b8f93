/** Each system under test: how to start it, and how two real sockets play a game on it. */
import { resolve } from 'node:path';
import { io } from 'socket.io-client';
import { request } from '../../support/http.js';
import { picker, randomGame } from '../../support/random.js';
import { onEnd, pathTo, scratchDir, startHost } from './host.js';

const PATIENCE_MS = 120_000;

/** A socket that has connected and, if `firstEvent` is given, has had that event. */
export function openSocket(url, auth, firstEvent = 'connect') {
  const options = { auth, transports: ['websocket'], forceNew: true, reconnection: false, timeout: PATIENCE_MS };
  const socket = io(url, options);
  return new Promise((resolve, reject) => {
    socket.once(firstEvent, (first) => resolve({ socket, first })).once('connect_error', reject);
  });
}

async function must(socket, name, payload) {
  const ack = await socket.timeout(PATIENCE_MS).emitWithAck(name, payload);
  if (!ack.ok) throw new Error(`${name} was refused: ${JSON.stringify(ack.error)}`);
}

/** The payload of the next such event that passes the test. */
const next = (socket, event, test = () => true) =>
  new Promise((resolve) => {
    socket.on(event, function listen(payload) {
      if (!test(payload)) return;
      socket.off(event, listen);
      resolve(payload);
    });
  });

/** Two players' sockets. `send` makes the next move, and `event` is how both hear of it. */
class Match {
  ply = 0;
  over = false;

  constructor(sockets, event) {
    Object.assign(this, { sockets, event });
  }

  /** Resolves once both have heard of the move, with the milliseconds that it took to reach the opponent. */
  async move() {
    const [mover, opponent] = this.ply % 2 === 0 ? this.sockets : this.sockets.toReversed();
    const sentAt = performance.now();
    const isNews = (payload) => this.isNews(payload);
    const [heardAt, news] = await Promise.all([
      next(opponent, this.event, isNews).then(() => performance.now()),
      next(mover, this.event, isNews),
      this.send(mover),
    ]);
    this.hear(news);
    return heardAt - sentAt;
  }

  isNews() {
    return true;
  }

  hear() {
    this.ply++;
  }

  close() {
    for (const socket of this.sockets) socket.close();
  }
}

class OurMatch extends Match {
  /** `choose` picks the move for a view. */
  constructor(seats, sockets, view, choose) {
    super(sockets, 'view');
    Object.assign(this, { seats, choose }).hear(view);
  }

  send(mover) {
    return must(mover, 'move', { ply: this.ply, move: this.choose(this.view) });
  }

  isNews(view) {
    return view.version > this.view.version;
  }

  hear(view) {
    Object.assign(this, { view, ply: view.ply, over: view.phase === 'over' });
  }

  resign() {
    return must(this.sockets[0], 'resign', {});
  }
}

const pick = picker(1213);

const newPlayer = async (url) => ({ 'player-key': (await request(url, '/api/players', { body: {} })).body.key });

/** The options of a game as most people play it. */
export const CLOCKS_AND_PLAYERS = { settings: { clock: { initial: 600, increment: 5 } }, players: true };

const startIn = (checkout) => (env, flags) =>
  startHost(
    resolve(checkout, 'dist/server/main.js'),
    { PORT: '0', RATE_LIMITS: 'off', DATA_DIR: env?.DATA_DIR ?? scratchDir(), ...env },
    flags,
  );

/** The service as another checkout has built it. */
export const builtIn = (checkout) => ({ ...ours, name: checkout, start: startIn(checkout) });

export const ours = {
  name: 'ours',
  start: startIn(pathTo('../../..')),

  /** Black connects to `far`. With `players`, each seat belongs to a new player, as a browser's does. */
  async open({ url }, { far = url, settings, players, choose = (view) => pick(view.moves) } = {}) {
    const post = async (path, body) =>
      (await request(url, path, { body, headers: players ? await newPlayer(url) : {} })).body;
    const white = await post('/api/games', { side: 'white', ...settings });
    const black = await post(`/api/games/${white.id}/join`, {});
    const seats = [white, black].map(({ id, token }) => ({ gameId: id, token }));
    const opened = await Promise.all([openSocket(url, seats[0], 'view'), openSocket(far, seats[1], 'view')]);
    const sockets = opened.map(({ socket }) => socket);
    for (const socket of sockets) socket.on('lag', (answer) => answer());
    const playing = sockets.map((socket) => next(socket, 'view', ({ phase }) => phase === 'playing'));
    await Promise.all(sockets.map((socket) => must(socket, 'choose', { card: 'Nb' })));
    return new OurMatch(seats, sockets, (await Promise.all(playing))[0], choose);
  },
};

/** The peers know no rules, so they are sent the moves of one legal game. */
const LEGAL_MOVES = randomGame(1, 'off').turns.map(({ move }) => move);
const moveAt = (ply) => LEGAL_MOVES[ply % LEGAL_MOVES.length];

class RelayMatch extends Match {
  send(mover) {
    return must(mover, 'move', { ply: this.ply, move: moveAt(this.ply) });
  }
}

let relayGames = 0;

export const relay = {
  name: 'relay',
  start: (env, flags) => startHost(pathTo('../peers/relay.js'), env, flags),
  async open({ url }) {
    const auth = { gameId: `game ${relayGames++}` };
    const opened = await Promise.all([openSocket(url, auth), openSocket(url, auth)]);
    return Object.assign(
      new RelayMatch(
        opened.map(({ socket }) => socket),
        'view',
      ),
      { seats: [auth, auth] },
    );
  },
};

class FrameworkMatch extends Match {
  send(mover) {
    const playerID = String(this.ply % 2);
    const payload = { type: 'play', args: [moveAt(this.ply)], playerID, credentials: this.credentials[playerID] };
    mover.emit('update', { type: 'MAKE_MOVE', payload }, this.ply, this.id, playerID);
  }
}

export const boardgame = {
  name: 'boardgame.io',
  start: () => startHost(pathTo('../peers/boardgame.js')),
  async open({ url }) {
    const id = (await request(url, '/games/bench/create', { body: { numPlayers: 2 } })).body.matchID;
    const [credentials, sockets] = [[], []];
    for (const playerID of ['0', '1']) {
      const joined = await request(url, `/games/bench/${id}/join`, { body: { playerID, playerName: playerID } });
      const { socket } = await openSocket(`${url}/bench`);
      await next(socket.emit('sync', id, playerID, joined.body.playerCredentials, 2), 'sync');
      credentials.push(joined.body.playerCredentials);
      sockets.push(socket);
    }
    return Object.assign(new FrameworkMatch(sockets, 'update'), { id, credentials });
  },
};

/** Runs `job` `count` times, at most `width` at once. */
export async function repeat(count, width, job) {
  const results = [];
  let started = 0;
  const lane = async () => {
    while (started < count) results.push(await job(started++));
  };
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}

/** Games that are closed when the current scope ends. */
export async function openMatches(system, host, count, options) {
  const matches = await repeat(count, 50, () => system.open(host, options));
  onEnd(() => matches.forEach((match) => match.close()));
  return matches;
}
