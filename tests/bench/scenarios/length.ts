import { interleave, ratio } from '../rig/figures.js';
import { cpuPerMove, flatOut } from '../rig/loads.js';
import { prolong } from '../rig/prolong.js';
import { openMatches, ours } from '../rig/systems.js';

/** The turns on either side of the one that is measured. */
const MARGIN = 30;

export async function length({ rounds, scale }) {
  const host = await ours.start();
  async function measure() {
    const matches = await openMatches(ours, host, scale(100), { choose: prolong });
    let bytes = 0;
    for (const { sockets } of matches) {
      for (const socket of sockets) socket.io.engine.on('message', (data) => (bytes += Buffer.byteLength(data)));
    }
    async function around(turn) {
      await flatOut(matches, ({ ply }) => ply < turn - MARGIN);
      let moves;
      bytes = 0;
      const cpu = await cpuPerMove(
        host,
        async () => (moves = await flatOut(matches, ({ ply }) => ply < turn + MARGIN)),
      );
      return { [`cpu${turn}`]: cpu, [`bytes${turn}`]: bytes / moves };
    }
    return { ...(await around(40)), ...(await around(400)) };
  }
  await interleave(1, [ours], measure);
  const figures = (await interleave(rounds, [ours], measure)).ours;
  return {
    'CPU per move at turn 400 against turn 40': ratio(figures.cpu400, figures.cpu40, 'µs'),
    'bytes per move at turn 400 against turn 40': ratio(figures.bytes400, figures.bytes40, 'bytes'),
  };
}
