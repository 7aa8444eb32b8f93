/** The sets of games that the review is trained and measured on. Each follows from its seeds, and is kept once played. */
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { BySide, Card, DiceSetting, Turn } from '../../shared/rules/index.js';
import { playGame, whiteScore } from '../bot/play.js';
import { player } from '../bot/players.js';

const FOLDER = fileURLToPath(new URL('../../.cache/games/', import.meta.url));

export interface GameSet {
  readonly first: string;
  readonly second?: string;
  readonly dice?: DiceSetting;
  readonly seed: number;
  readonly count: number;
}

export interface KeptGame {
  readonly dice: DiceSetting;
  readonly cards: BySide<Card>;
  readonly turns: Turn[];
  /** White's: 1, 0.5 or 0. */
  readonly score: number;
}

/** `first` plays White in the even games and Black in the odd ones. Sets with different `seed`s share no game. */
export function gamesOf({ first, second = first, dice = 'pieces', seed, count }: GameSet): KeptGame[] {
  const file = `${FOLDER}${[first, second, dice, seed].join('_').replaceAll(':', '-')}.jsonl`;
  mkdirSync(FOLDER, { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const [one, other] = [player(first), player(second)];
  while (lines.length < count) {
    const players = lines.length % 2 === 0 ? { white: one, black: other } : { white: other, black: one };
    const turns: Turn[] = [];
    const game = playGame(players, seed * 1_000_000 + lines.length, { dice, onPlayed: (turn) => turns.push(turn) });
    lines.push(
      JSON.stringify({ dice, cards: game.cards, turns, reason: game.result?.reason, score: whiteScore(game) }),
    );
    appendFileSync(file, `${lines.at(-1)}\n`);
  }
  return lines.slice(0, count).map((line) => JSON.parse(line) as KeptGame);
}
