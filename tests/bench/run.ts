/**
 * npm run bench [-- [--short] [--against CHECKOUT]... [SCENARIO...]]
 * Prints the figures of docs/performance.md, and each round's to standard error. It judges no time: it fails only if
 * something is refused, lost or broken. `--short` runs one small round, to keep the benchmark itself working.
 * `--against` compares `moves` and `pages` with another built checkout instead.
 */
import { cpus, loadavg, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { scoped } from './rig/host.js';
import { archive } from './scenarios/archive.js';
import { arena } from './scenarios/arena.js';
import { churn } from './scenarios/churn.js';
import { cluster } from './scenarios/cluster.js';
import { compareMoves, comparePages } from './scenarios/compare.js';
import { crowd } from './scenarios/crowd.js';
import { length } from './scenarios/length.js';
import { moves } from './scenarios/moves.js';
import { pages } from './scenarios/pages.js';
import { idle, pictures } from './scenarios/people.js';
import { players } from './scenarios/players.js';
import { rules } from './scenarios/rules.js';
import { spectators } from './scenarios/spectators.js';
import { tournament } from './scenarios/tournament.js';

const COMPARISONS = { moves: compareMoves, pages: comparePages };
const ALONE = {
  moves,
  crowd,
  spectators,
  length,
  archive,
  players,
  idle,
  pictures,
  tournament,
  arena,
  pages,
  rules,
  cluster,
  churn,
};
const TIME_LIMIT_MS = 60 * 60_000;

const { values, positionals } = parseArgs({
  options: { short: { type: 'boolean' }, rounds: { type: 'string' }, against: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const SCENARIOS = values.against ? COMPARISONS : ALONE;
const names = positionals.length > 0 ? positionals : Object.keys(SCENARIOS);
const rounds = Number(values.rounds ?? (values.short ? 1 : 3));
if (!names.every((name) => Object.hasOwn(SCENARIOS, name)) || !(rounds >= 1)) {
  console.error(
    `Usage: npm run bench -- [--short] [--rounds N] [--against CHECKOUT] [${Object.keys(SCENARIOS).join(' ')}]`,
  );
  process.exit(2);
}
const scale = (full, short = full / 50) => (values.short ? short : full);

setTimeout(() => {
  throw new Error('the benchmark has run for an hour, so something hangs');
}, TIME_LIMIT_MS).unref();

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}, ` +
    `load ${loadavg()[0].toFixed(1)} at the start, median of ${rounds}\n\n| measure | figure |\n| --- | --- |`,
);
for (const name of names) {
  console.error(name);
  const rows = await scoped(() => SCENARIOS[name]({ rounds, scale, against: values.against }));
  for (const [measure, figure] of Object.entries(rows)) console.log(`| ${measure} | ${figure} |`);
}
