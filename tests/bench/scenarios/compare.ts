/** This checkout beside others, such as the last release or a copy without some optimisation. */
import { interleave, ratio } from '../rig/figures.js';
import { flatOut } from '../rig/loads.js';
import { builtIn, CLOCKS_AND_PLAYERS, openMatches, ours } from '../rig/systems.js';
import { measureVisits } from './pages.js';

const PLIES_IN_TURN = 5;

const rowsFor = (measure, others, figureOf, unit) =>
  Object.fromEntries(
    others.map(({ name }) => [`${measure}, against ${name}`, ratio(figureOf('ours'), figureOf(name), unit)]),
  );

export async function compareMoves({ rounds, scale, against }) {
  const others = against.map(builtIn);
  const entries = [];
  for (const system of [ours, ...others]) entries.push({ ...system, host: await system.start() });

  // The machine's speed changes within seconds, so the servers take turns every few plies.
  async function round() {
    const tallies = [];
    for (const entry of entries) {
      const matches = await openMatches(entry, entry.host, scale(200), CLOCKS_AND_PLAYERS);
      tallies.push({ ...entry, matches, before: await entry.host.cpu(), moves: 0 });
    }
    for (let until = PLIES_IN_TURN; until <= scale(100, 10); until += PLIES_IN_TURN) {
      for (const tally of tallies) tally.moves += await flatOut(tally.matches, ({ ply }) => ply < until);
    }
    const costs = {};
    for (const { name, host, before, moves } of tallies) costs[name] = ((await host.cpu()) - before) / moves;
    return costs;
  }
  const all = [{ name: 'µs a move' }];
  await interleave(1, all, round);
  const [costs] = Object.values(await interleave(rounds, all, round));
  return rowsFor('CPU per move', others, (name) => costs[name], 'µs');
}

export async function comparePages({ rounds, against }) {
  const others = against.map(builtIn);
  const visits = await measureVisits(rounds, [ours, ...others]);
  return rowsFor('first visit', others, (name) => visits[name].first, 'ms');
}
