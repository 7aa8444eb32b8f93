import { useLayoutEffect, useState } from 'preact/hooks';
import { firstAttempts, puzzleRating, type Attempt } from '../../../shared/progress/puzzles.js';
import { requestPersistentStorage } from '../../platform/persistence.js';
import { facts, note } from '../../progress/progress.js';

export interface AttemptState {
  /** Whether the puzzle had been tried before this visit, so that it no longer counts for the rating. */
  readonly repeated: boolean;
  /** What this attempt did to the rating. */
  readonly change: number;
}

/** Notes the attempt as soon as its outcome is known. A wrong move thus counts even if the page is then left. */
export function useAttempt(about: Pick<Attempt, 'puzzle' | 'rating' | 'themes'>, solved: boolean | null): AttemptState {
  const [repeated] = useState(() => firstAttempts(facts.peek()).has(about.puzzle));
  const [change, setChange] = useState(0);
  useLayoutEffect(() => {
    if (solved === null) return;
    const before = puzzleRating(facts.peek());
    void note({ type: 'attempt', ...about, solved }).then(() => setChange(puzzleRating(facts.peek()) - before));
    // Not at the first few, since some browsers put the question to the user.
    if (facts.peek().length >= 30) requestPersistentStorage();
  }, [solved]);
  return { repeated, change };
}
