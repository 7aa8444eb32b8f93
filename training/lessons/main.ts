/**
 * npm run lessons:measure -- [--games 6000]
 *
 * Measures what the lessons in good play claim, on level 2's games against itself, and rewrites the figures that they show.
 */
import { writeFileSync } from 'node:fs';
import { KINDS, replay } from '../../shared/rules/index.js';
import { playGame } from '../bot/play.js';
import { player } from '../bot/players.js';
import { wholeNumbers } from '../options.js';
import { margin, mean } from '../statistics.js';
import { SHARES } from './shares.js';
import { worthOfPieces } from './values.js';

const { games } = wholeNumbers({ games: 6000 });
const both = await player('level2');
const shares = Object.entries(SHARES).map(([name, observe]) => ({ name, observe, seen: [] as number[] }));
const pieces = Array.from({ length: games }, (_, at) => {
  const game = playGame({ white: both, black: both }, 205_000_000 + at);
  const played = { ...game, steps: replay(game.turns, game.cards) };
  for (const { observe, seen } of shares) seen.push(...observe(played).map(Number));
  return worthOfPieces(played);
}).flat();

const figures = { games, shares: {} as Record<string, number>, values: {} as Record<string, number> };
for (const { name, seen } of shares) {
  figures.shares[name] = Number(mean(seen).toFixed(2));
  console.log(
    `${name.padEnd(20)}${(100 * mean(seen)).toFixed(1)}% ± ${(100 * margin(seen)).toFixed(1)} of ${seen.length}`,
  );
}
const worthOf = (kind: string) => mean(pieces.filter((piece) => piece.kind === kind).map(({ worth }) => worth));
for (const kind of KINDS.filter((one) => one !== 'king')) {
  const value = worthOf(kind) / worthOf('pawn');
  figures.values[kind] = Number(value.toFixed(1));
  console.log(`${kind.padEnd(20)}${value.toFixed(2)} pawns`);
}
writeFileSync('client/pages/learn/figures.json', `${JSON.stringify(figures, null, 2)}\n`);
