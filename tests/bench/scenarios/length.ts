import { interleave, ratio } from '../rig/figures.js';
import { flatOut } from '../rig/loads.js';
import { prolong } from '../rig/prolong.js';
import { openMatches, ours } from '../rig/systems.js';

/** The turns on either side of the one that is measured, and how many of them are played at a stretch. */
const [MARGIN, STRETCH] = [20, 10];

export async function length({ rounds, scale }) {
  const host = await ours.start();

  async function gamesNear(turn) {
    const matches = await openMatches(ours, host, scale(100), { choose: prolong });
    await flatOut(matches, ({ ply }) => ply < turn - MARGIN);
    const group = { turn, matches, cpu: 0, bytes: 0, moves: 0 };
    for (const socket of matches.flatMap(({ sockets }) => sockets)) {
      socket.io.engine.on('message', (data) => (group.bytes += Buffer.byteLength(data)));
    }
    return group;
  }

  // Short and long games take turns on one server, so that its heap and its store are the same for both.
  async function measure() {
    const groups = [await gamesNear(40), await gamesNear(400)];
    for (let offset = STRETCH - MARGIN; offset <= MARGIN; offset += STRETCH) {
      for (const group of groups) {
        const before = await host.cpu();
        group.moves += await flatOut(group.matches, ({ ply }) => ply < group.turn + offset);
        group.cpu += (await host.cpu()) - before;
      }
    }
    const [[cpu40, bytes40], [cpu400, bytes400]] = groups.map(({ cpu, bytes, moves }) => [cpu / moves, bytes / moves]);
    return { cpu40, cpu400, bytes40, bytes400 };
  }
  await interleave(1, [ours], measure);
  const figures = (await interleave(rounds, [ours], measure)).ours;
  return {
    'CPU per move at turn 400 against turn 40': ratio(figures.cpu400, figures.cpu40, 'µs'),
    'bytes per move at turn 400 against turn 40': ratio(figures.bytes400, figures.bytes40, 'bytes'),
  };
}
