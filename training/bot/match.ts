/** npm run bot:match -- [--games 200] [--seed 1] [--dice pieces] PLAYER OPPONENT [PLAYER OPPONENT]... */
import { parseArgs } from 'node:util';
import { reviewGame } from '../../shared/engine/index.js';
import { diceSetting, wholeNumber } from '../options.js';
import { margin, mean } from '../statistics.js';
import { playGame, type FinishedGame, type Player } from './play.js';
import { player } from './players.js';

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    dice: { type: 'string', default: 'pieces' },
  },
});
const pairs = Number(values.games) / 2;
if (!Number.isInteger(pairs) || pairs < 2) throw new Error('--games must be an even number, at least 4');
const firstSeed = wholeNumber('seed', values.seed) * 1_000_000;
const dice = diceSetting(values.dice);
if (names.length === 0 || names.length % 2 !== 0) throw new Error('name the players in pairs, as in level2 level1');

const percent = (share: number) => (100 * Math.min(1, Math.max(0, share))).toFixed(1);

/** The two games of a pair share their throws, so the pair is the unit of the interval. */
const summary = (pairScores: readonly number[]) => `${percent(mean(pairScores))}% ± ${percent(margin(pairScores))}`;

/** Luck averages 0, so a score less its luck has the same mean and a narrower interval. */
const luckOfWhite = (game: FinishedGame): number => reviewGame(game, { quick: true }).totals.white.luck;

/** The same player, with a count of the CPU time that its choices take. */
function timed(player: Player): Player & { msPerMove(): string } {
  let [micros, moves] = [0, 0];
  return {
    ...player,
    msPerMove: () => (micros / moves / 1000).toFixed(1),
    sit(seat) {
      const seated = player.sit(seat);
      return {
        ...seated,
        choose(decision) {
          const before = process.cpuUsage();
          const move = seated.choose(decision);
          const { user, system } = process.cpuUsage(before);
          micros += user + system;
          moves++;
          return move;
        },
      };
    },
  };
}

async function match(name: string, otherName: string): Promise<string> {
  const [one, other] = [timed(await player(name)), timed(await player(otherName))];
  const games: FinishedGame[] = [];
  const pairLucks: number[] = [];
  const pairScores = Array.from({ length: pairs }, (_, pair) => {
    const asWhite = playGame({ white: one, black: other }, firstSeed + pair, { dice });
    const asBlack = playGame({ white: other, black: one }, firstSeed + pair, { dice });
    games.push(asWhite, { ...asBlack, score: 1 - asBlack.score });
    pairLucks.push((luckOfWhite(asWhite) - luckOfWhite(asBlack)) / 2);
    return (asWhite.score + 1 - asBlack.score) / 2;
  });
  const count = (wanted: number) => games.filter(({ score }) => score === wanted).length;
  const draws: Record<string, number> = {};
  for (const { reason, score } of games) if (score === 0.5) draws[reason] = (draws[reason] ?? 0) + 1;
  return [
    `${name} against ${otherName}: ${summary(pairScores)}`,
    `less luck ${summary(pairScores.map((score, at) => score - pairLucks[at]!))}`,
    `+${count(1)} =${count(0.5)} -${count(0)}`,
    `${Math.round(mean(games.map(({ turns }) => turns.length)))} turns a game`,
    `${one.msPerMove()} and ${other.msPerMove()} ms of CPU a move`,
    `draws ${JSON.stringify(draws)}`,
  ].join(', ');
}

for (let at = 0; at < names.length; at += 2) console.log(await match(names[at]!, names[at + 1]!));
