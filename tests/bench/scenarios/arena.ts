import { setTimeout as sleep } from 'node:timers/promises';
import { picker } from '../../support/random.js';
import { simulateArena } from '../../tournaments/simulation.js';
import { interleave, median, percentile, ratio, show } from '../rig/figures.js';
import { flatOut, paced } from '../rig/loads.js';
import { openMatches, ours } from '../rig/systems.js';
import { muteAllBut, openClub } from './tournament.js';

/** Each of the arena's games has a move this often, and is resigned after a number of them. */
const GAME = { moveMs: 2000, plies: [10, 20, 30, 40, 50] };

/** Has every player go to each of their boards, as their page would. Returns the function that stops them. */
async function attend(club, failed) {
  const pick = picker(256);
  const played = [];
  let stopped = false;
  async function play(key, { id: gameId, side }) {
    const socket = await club.open('', { gameId, key }, 'view');
    const plies = pick(GAME.plies);
    let ply = -1;
    socket.on('view', async (view) => {
      if (view.result) return void socket.close();
      if (view.phase !== 'playing' || view.ply === ply || (view.ply % 2 === 0) !== (side === 'white')) return;
      ({ ply } = view);
      await sleep(GAME.moveMs * pick([0.5, 0.75, 1, 1.25, 1.5]));
      const command = ply >= plies ? ['resign', {}] : ['move', { ply, move: pick(view.moves) }];
      if (!stopped) socket.emit(...command, (ack) => ack.ok || stopped || failed(new Error(JSON.stringify(ack))));
    });
    socket.emit('choose', { card: 'Nb' }, () => undefined);
  }
  for (const key of club.keys.values()) {
    const seen = new Set();
    (await club.open('/me', { key }, 'games')).on('games', ({ games: [game] }) => {
      if (!game || game.result || seen.has(game.id) || stopped) return;
      seen.add(game.id);
      played.push(play(key, game).catch(failed));
    });
  }
  return () => ((stopped = true), Promise.all(played));
}

function simulatedWaits(scale) {
  const rows = [3, 8, 100].map((size) => {
    const waits = Array.from({ length: scale(20, 1) }, (_, seed) => simulateArena({ size, seed }).waits).flat();
    const figures = `${show(median(waits))} and ${show(percentile(waits, 0.95))} s`;
    return [`wait for a game in a simulated arena of ${size}, median and p95`, figures];
  });
  return Object.fromEntries(rows);
}

export async function arena({ rounds, scale }) {
  const [size, games, periodMs, periods, spans] = [scale(256, 8), scale(100, 4), 200, scale(25, 5), scale(24, 2)];
  const { server } = await interleave(rounds, [{ name: 'server' }], async () => {
    const host = await ours.start();
    const club = await openClub(host, size, { system: 'arena', minutes: 30 });
    muteAllBut([null, ...club.pages]);
    let [matches, failure] = [[], null];
    async function measure(count) {
      const latencies = [];
      for (let span = 0; span < count; span++) {
        matches = matches.filter(({ over }) => !over);
        const fresh = await openMatches(ours, host, games - matches.length);
        await flatOut(fresh, ({ ply }) => ply < 6);
        matches.push(...fresh);
        latencies.push(...(await paced(matches, periodMs, periods)));
      }
      return percentile(latencies, 0.99);
    }
    const stop = await attend(club, (error) => (failure = error));
    await measure(1);
    const quietP99 = await measure(Math.ceil(spans / 4));
    await club.ask('/rounds', { round: 1 });
    const busyP99 = await measure(spans);
    await stop();
    const countedAt = performance.now();
    await club.ask('/count', {});
    const countMs = performance.now() - countedAt;
    const played = (await club.ask('')).rounds.flat().length;
    if (failure || played < size / 2) throw failure ?? new Error('the arena left players without a game');
    return { quietP99, busyP99, countMs, played };
  });
  return {
    [`p99 of ${games} other games beside an arena of ${size}, against before it`]: ratio(
      server.busyP99,
      server.quietP99,
      'ms',
    ),
    "the arena's games meanwhile, and the time to call the count in all": `${show(server.played)}, and ${show(server.countMs)} ms`,
    ...simulatedWaits(scale),
  };
}
