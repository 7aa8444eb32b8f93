import { setTimeout as sleep } from 'node:timers/promises';
import { request } from '../../support/http.js';
import { picker } from '../../support/random.js';
import { interleave, median, percentile, ratio, show } from '../rig/figures.js';
import { onEnd } from '../rig/host.js';
import { flatOut, paced } from '../rig/loads.js';
import { openMatches, openSocket, ours, repeat } from '../rig/systems.js';

/** Other games are measured for this long from each request for a round, and as long with no round beginning. */
const WINDOW_MS = 2000;

/** A tournament in which every player has the tournament's page open, beside a wall. `ask` fails on any refusal. */
export async function openClub({ url }, size, system) {
  async function ask(key, path, body) {
    const answer = await request(url, path, { body, headers: { 'player-key': key } });
    if (answer.status >= 300) throw new Error(`${path} was refused: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
  async function open(namespace, auth, firstEvent) {
    const { socket } = await openSocket(url + namespace, auth, firstEvent);
    onEnd(() => socket.close());
    return socket;
  }
  const newPlayer = () => ask('', '/api/players', {});
  const organiser = await newPlayer();
  const terms = { name: 'Open', ...system, clock: { initial: 300, increment: 3 } };
  const { id } = await ask(organiser.key, '/api/tournaments', terms);
  const path = `/api/tournaments/${id}`;
  const keys = new Map();
  const pages = await repeat(size, 8, async (index) => {
    const player = await newPlayer();
    keys.set(player.id, player.key);
    await ask(player.key, `${path}/join`, { name: `Player ${index}` });
    return open('/tournament', { tournamentId: id }, 'tournament');
  });
  await open('/tournament', { tournamentId: id, boards: true }, 'tournament');
  return { ask: (suffix, body) => ask(organiser.key, path + suffix, body), open, keys, pages };
}

/** The other pages take their messages unparsed, since 256 phones would not share a thread with the games' players. */
export function muteAllBut([watched, ...others]) {
  for (const socket of others) socket.io.engine.off('data');
  return watched;
}

/** Every player sits down and watches another board as well, and then a side of each game resigns. */
async function playOut({ open, keys }, pairings, pick, inFull) {
  const sockets = [];
  const sit = async (gameId, key) => sockets[sockets.push(await open('', { gameId, key }, 'view')) - 1];
  const losers = await repeat(pairings.length, 8, async (board) => {
    const { gameId, white, black } = pairings[board];
    const [loser, winner] = pick([true, false]) ? [white, black] : [black, white];
    if (inFull) await Promise.all([sit(gameId, keys.get(winner)), sit(gameId), sit(gameId)]);
    return sit(gameId, keys.get(loser));
  });
  for (const ack of await Promise.all(losers.map((socket) => socket.emitWithAck('resign', {})))) {
    if (!ack.ok) throw new Error(`resigning was refused: ${JSON.stringify(ack.error)}`);
  }
  for (const socket of sockets) socket.close();
}

export async function tournament({ rounds, scale }) {
  const [size, swissRounds, games, periodMs] = [scale(256, 20), scale(9, 2), scale(100, 4), 200];
  const { swiss } = await interleave(rounds, [{ name: 'swiss' }], async () => {
    // With the default limits, so that a refusal of the club behind its one address ends the run.
    const host = await ours.start({ RATE_LIMITS: 'on' });
    const club = await openClub(host, size, { system: 'swiss', rounds: swissRounds });
    const page = muteAllBut(club.pages);
    const pick = picker(1213);
    const [quiet, busy, seated, told] = [[], [], [], []];
    let matches = [];

    for (let round = 1; round <= swissRounds; round++) {
      matches = matches.filter(({ over }) => !over);
      matches.push(...(await openMatches(ours, host, games - matches.length)));
      await flatOut(matches, ({ ply }) => ply < 10);
      // What follows from the last round's endings must not count as the quiet.
      await sleep(scale(1500, 0));
      globalThis.gc();
      const others = () => paced(matches, periodMs, scale(WINDOW_MS / periodMs, 1));
      quiet.push(...(await others()));

      const start = performance.now();
      const since = () => performance.now() - start;
      const heard = new Promise((resolve) => {
        page.on('update', ({ pairings }) => pairings.some((pairing) => pairing.round === round) && resolve(since()));
      });
      const [latencies, answeredMs, heardMs] = await Promise.all([
        others(),
        club.ask('/rounds', { round }).then(since),
        heard,
      ]);
      busy.push(...latencies);
      seated.push(answeredMs);
      told.push(heardMs);
      await playOut(club, (await club.ask('')).rounds[round - 1], pick, round === 1);
    }
    if ((await club.ask('')).phase !== 'over') throw new Error('the tournament lost a result');
    return {
      seatedMs: median(seated),
      slowestMs: Math.max(...seated),
      toldMs: Math.max(...told),
      quietP99: percentile(quiet, 0.99),
      busyP99: percentile(busy, 0.99),
    };
  });
  return {
    [`a Swiss round of ${size} paired and seated, median and slowest of ${swissRounds}`]: `${show(swiss.seatedMs)} and ${show(swiss.slowestMs)} ms`,
    "until a player's page has the round, at the slowest": `${show(swiss.toldMs)} ms`,
    [`p99 of ${games} other games in the ${WINDOW_MS / 1000} s from a round's request, against the ${WINDOW_MS / 1000} s before`]:
      ratio(swiss.busyP99, swiss.quietP99, 'ms'),
  };
}
