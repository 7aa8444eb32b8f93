/** The players of the benchmark's arena. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { picker } from '../../support/random.js';
import { joinAsCrowd } from '../rig/crowd-process.js';
import { muteAllBut, openClub } from './tournament.js';

/** Each of the arena's games has a move this often, and is resigned after a number of them. */
const GAME = { moveMs: 2000, plies: [10, 20, 30, 40, 50] };

/** Has every player go to each of their boards, as their page would. Returns the function that stops them. */
async function attend(club) {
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
      if (!stopped) socket.emit(...command, (ack) => ack.ok || stopped || fail(JSON.stringify(ack)));
    });
    socket.emit('choose', { card: 'Nb' }, () => undefined);
  }
  for (const key of club.keys.values()) {
    const seen = new Set();
    (await club.open('/me', { key }, 'games')).on('games', ({ games: [game] }) => {
      if (!game || game.result || seen.has(game.id) || stopped) return;
      seen.add(game.id);
      played.push(play(key, game));
    });
  }
  return () => ((stopped = true), Promise.all(played));
}

function fail(reason) {
  throw new Error(`a command in the arena was refused: ${reason}`);
}

const [url, size] = joinAsCrowd();
const club = await openClub({ url }, Number(size), { system: 'arena', minutes: 30 });
muteAllBut([null, ...club.pages]);
const stop = await attend(club);
process.send('ready');
await once(process, 'message');
await club.ask('/rounds', { round: 1 });
await once(process, 'message');
await stop();
const countedAt = performance.now();
await club.ask('/count', {});
process.send({ countMs: performance.now() - countedAt, played: (await club.ask('')).rounds.flat().length });
