/**
 * npm run review:speed -- [--dice pieces]
 *
 * Times the review of a game's first 130 turns, in a new process, so that compiling the engine's code counts too. CPU
 * time includes the compiler's threads, so it is what one core would need.
 */
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { diceSetting } from '../options.js';
import { gamesOf } from '../bot/games.js';

const TURNS = 130;
const GAMES = 3;

const TIMER = `
import { readFileSync } from 'node:fs';
const game = JSON.parse(readFileSync(0, 'utf8'));
const start = process.cpuUsage();
const seconds = () => Object.values(process.cpuUsage(start)).reduce((user, system) => user + system) / 1e6;
const { reviewInSteps } = await import('rey-oculto/engine');
for (const { pass, review } of reviewInSteps(game)) if (review) process.stdout.write(\`\${pass} \${seconds().toFixed(2)} s  \`);
`;

const dice = diceSetting(parseArgs({ options: { dice: { type: 'string', default: 'pieces' } } }).values.dice);
const games = (await gamesOf({ first: 'level1.5', dice, seed: 202, count: 20 })).filter(
  ({ turns }) => turns.length >= TURNS,
);
for (const game of games.slice(0, GAMES)) {
  const input = JSON.stringify({ ...game, turns: game.turns.slice(0, TURNS) });
  console.log(execFileSync(process.execPath, ['--input-type=module', '--eval', TIMER], { input, encoding: 'utf8' }));
}
