/** What the review of one's own game adds to one's progress: the points given away, and the worst mistakes as puzzles. */
import { useEffect } from 'preact/hooks';
import type { Review } from '../../../shared/engine/index.js';
import { openMistakes } from '../../../shared/progress/puzzles.js';
import { OWN_PUZZLE } from '../../../shared/protocol/constants.js';
import { WORTH_REPEATING } from '../../../shared/puzzles/puzzle.js';
import { SIDES } from '../../../shared/rules/index.js';
import { decisionFrom } from '../../engine/engine.js';
import { hasPlayed } from '../../progress/games.js';
import { facts, note, progressIsRead } from '../../progress/progress.js';
import { judgedTurns, mistakesOf } from './findings.js';
import { lacksThrow, type ReviewedGame } from './source.js';

const MISTAKES_KEPT = 3;

async function noteReview(game: ReviewedGame, review: Review): Promise<void> {
  await progressIsRead;
  const { key, dice, steps } = game;
  const side = key && (game.seat ?? SIDES.find((one) => hasPlayed(key, one)));
  const card = side && game.cards[side];
  const moves = steps.filter(({ piece }) => piece?.side === side).length;
  if (!side || !card || moves === 0) return;
  await note({ type: 'review', moves, loss: review.totals[side].loss }, `review-${key}-${side}`);

  const worst = mistakesOf(review, judgedTurns(steps, review), side).slice(0, MISTAKES_KEPT);
  for (const { ply, step, loss } of worst) {
    const id = `${OWN_PUZZLE}${key}-${ply}`;
    if (loss < WORTH_REPEATING || lacksThrow(game, ply) || facts.peek().some((fact) => fact.id === id)) continue;
    const problem = { fen: step.before.fenWithNames, throw: step.throw, card, dice };
    const decision = await decisionFrom(problem, step.move);
    if (decision) await note({ type: 'mistake', ...problem, accepted: decision.accepted }, id);
  }
}

/** Returns how many of this game's mistakes will come back. If the engine fails, the next review of it tries again. */
export function useReviewProgress(game: ReviewedGame, full: Review | null): number {
  useEffect(() => void (full && noteReview(game, full).catch(() => undefined)), [full]);
  return openMistakes(facts.value).filter(({ mistake }) => mistake.id.startsWith(`${OWN_PUZZLE}${game.key}-`)).length;
}
