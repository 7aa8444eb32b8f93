import { interleave, ratio } from '../rig/figures.js';
import { cpuPerMove, flatOut } from '../rig/loads.js';
import { boardgame, CLOCKS_AND_PLAYERS, openMatches, ours, relay } from '../rig/systems.js';

const clocked = { ...ours, name: 'clocked', options: CLOCKS_AND_PLAYERS };

export async function moves({ rounds, scale }) {
  const [games, plies] = [scale(200), scale(100, 10)];
  const entries = [];
  for (const system of [relay, ours, clocked, boardgame]) entries.push({ ...system, host: await system.start() });

  async function measure(entry) {
    const matches = await openMatches(entry, entry.host, games, entry.options);
    return { cpu: await cpuPerMove(entry.host, () => flatOut(matches, ({ ply }) => ply < plies)) };
  }
  await interleave(1, entries, measure);
  const figures = await interleave(rounds, entries, measure);
  const against = (one, other) => ratio(figures[one].cpu, figures[other].cpu, 'µs');
  return {
    [`CPU per stored move, ${games} games flat out, against the relay`]: against('ours', 'relay'),
    'the same against boardgame.io': against('ours', 'boardgame.io'),
    'the same with clocks and players, against the relay': against('clocked', 'relay'),
  };
}
