import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { interleave, ratio } from '../rig/figures.js';
import { onEnd, scratchDir } from '../rig/host.js';
import { cpuPerMove } from '../rig/loads.js';
import { prolong } from '../rig/prolong.js';
import { openMatches, openSocket, ours, relay, repeat } from '../rig/systems.js';

const WARM_UP_MOVES = 20;

export async function spectators({ rounds, scale }) {
  const [watchers, moves] = [scale(1000), scale(60, 10)];
  const VIEWS = join(scratchDir(), 'views.json');

  // Ours goes first in each round, and the relay then sends the very views that it did.
  const figures = await interleave(rounds, [ours, relay], async (system) => {
    const host = await system.start({ VIEWS });
    const [match] = await openMatches(system, host, 1, { choose: prolong });
    const crowd = await repeat(watchers, 50, () =>
      openSocket(host.url, { gameId: match.seats[0].gameId }, system === ours ? 'chat' : 'connect'),
    );
    onEnd(() => crowd.forEach(({ socket }) => socket.close()));

    const views = [];
    let [missing, allHaveIt] = [0, null];
    for (const { socket } of crowd) socket.on('view', (view) => --missing === 0 && allHaveIt(view));
    async function play(count) {
      for (let move = 0; move < count; move++) {
        missing = watchers;
        const [view] = await Promise.all([new Promise((resolve) => (allHaveIt = resolve)), match.move()]);
        views.push(view);
      }
      return count;
    }
    await play(WARM_UP_MOVES);
    const cpu = await cpuPerMove(host, () => play(moves));
    writeFileSync(VIEWS, JSON.stringify(views));
    return { ms: cpu / 1000 };
  });
  return {
    [`CPU per move with ${watchers} spectators, against the relay`]: ratio(figures.ours.ms, figures.relay.ms, 'ms'),
  };
}
