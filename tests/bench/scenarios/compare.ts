/** This checkout beside others, such as the last release or a copy without some optimisation. */
import { interleave, ratio } from '../rig/figures.js';
import { cpuPerMove, flatOut } from '../rig/loads.js';
import { builtIn, CLOCKS_AND_PLAYERS, openMatches, ours } from '../rig/systems.js';
import { measureVisits } from './pages.js';

const rowsFor = (measure, figures, others, key, unit) =>
  Object.fromEntries(
    others.map(({ name }) => [`${measure}, against ${name}`, ratio(figures.ours[key], figures[name][key], unit)]),
  );

export async function compareMoves({ rounds, scale, against }) {
  const others = against.map(builtIn);
  const entries = [];
  for (const system of [ours, ...others]) entries.push({ ...system, host: await system.start() });

  async function measure(entry) {
    const matches = await openMatches(entry, entry.host, scale(200), CLOCKS_AND_PLAYERS);
    return { cpu: await cpuPerMove(entry.host, () => flatOut(matches, ({ ply }) => ply < scale(100, 10))) };
  }
  await interleave(1, entries, measure);
  return rowsFor('CPU per move', await interleave(rounds, entries, measure), others, 'cpu', 'µs');
}

export async function comparePages({ rounds, against }) {
  const others = against.map(builtIn);
  return rowsFor('first visit', await measureVisits(rounds, [ours, ...others]), others, 'first', 'ms');
}
