/** What the games and their reviews add up to. */
import { BOT_LEVELS, type BotLevel } from '../protocol/constants.js';
import type { Fact } from '../protocol/index.js';
import { CARDS, type Card } from '../rules/types.js';
import { factsOf } from './facts.js';

export const levelsBeaten = (facts: readonly Fact[]): BotLevel[] =>
  factsOf(facts, 'game').flatMap(({ level, score }) => (level && score === 1 ? level : []));

/** The level above the strongest one beaten; undefined at the top of the ladder. */
export const nextLevel = (beaten: readonly BotLevel[]): BotLevel | undefined =>
  BOT_LEVELS.find((level) => beaten.every((one) => one < level));

export interface CardResult {
  readonly card: Card;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** For each card that has been played. */
export function resultsByCard(facts: readonly Fact[]): CardResult[] {
  const games = factsOf(facts, 'game');
  return CARDS.flatMap((card) => {
    const scores = games.filter((game) => game.card === card).map(({ score }) => score);
    const count = (wanted: number) => scores.filter((score) => score === wanted).length;
    return scores.length > 0 ? { card, wins: count(1), draws: count(0.5), losses: count(0) } : [];
  });
}

/** The expected score that a move gave away on average, in these reviews. */
export function lossPerMove(reviews: readonly { moves: number; loss: number }[]): number {
  const total = (field: 'moves' | 'loss') => reviews.reduce((sum, review) => sum + review[field], 0);
  return total('loss') / total('moves');
}
