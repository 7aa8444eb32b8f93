import { useEffect, useState } from 'preact/hooks';
import { MISTAKE } from '../../../shared/engine/summary.js';
import type { Move } from '../../../shared/rules/index.js';
import { allowedMoves, judgeMove } from '../../engine/engine.js';
import { NEGLIGIBLE, type JudgedTurn } from './findings.js';
import { lacksThrow, type ReviewedGame } from './source.js';

type Outcome = 'wait' | 'best' | 'good' | 'closer' | 'same' | 'wrong' | 'failed' | 'shown';

export interface Attempt {
  readonly move: Move;
  readonly outcome: Outcome;
}

/** A move will do if it gives away less than a mistake does, and no more than half of what the game's move did. */
function outcomeOf(loss: number, mistake: JudgedTurn): Outcome {
  if (loss < Math.min(MISTAKE, mistake.loss / 2)) return 'good';
  return loss < mistake.loss - NEGLIGIBLE ? 'closer' : 'wrong';
}

/** One try after another at a mistake, or at none. */
export function useRetry(game: ReviewedGame, mistake: JudgedTurn | null) {
  const [latest, setLatest] = useState<(Attempt & { readonly at: JudgedTurn }) | null>(null);
  const attempt = latest?.at === mistake ? latest : null;
  if (latest && !attempt) setLatest(null);

  useEffect(() => {
    if (attempt?.outcome !== 'wait') return undefined;
    const work = new AbortController();
    judgeMove(game.played, attempt.at.ply, attempt.move, work).then(
      ({ loss }) => setLatest({ ...attempt, outcome: outcomeOf(loss, attempt.at) }),
      () => setLatest({ ...attempt, outcome: 'failed' }),
    );
    return () => work.abort();
  }, [attempt]);

  return {
    moves: useAllowedMoves(game, mistake),
    attempt,
    settled: attempt !== null && ['best', 'good', 'shown'].includes(attempt.outcome),
    play: (move: Move) => {
      const outcome = move === mistake?.best ? 'best' : move === mistake?.move ? 'same' : 'wait';
      setLatest(mistake && { at: mistake, move, outcome });
    },
    showAnswer: () => setLatest(mistake && { at: mistake, move: mistake.best, outcome: 'shown' }),
  };
}

/** What the throw allowed. Where the record has none, the engine says which moves it can judge. */
function useAllowedMoves(game: ReviewedGame, mistake: JudgedTurn | null): readonly Move[] {
  const [told, setTold] = useState<{ readonly at: JudgedTurn; readonly moves: readonly Move[] } | null>(null);
  const mustAsk = mistake !== null && lacksThrow(game, mistake.ply);
  useEffect(() => {
    if (!mustAsk) return undefined;
    const work = new AbortController();
    const tell = (moves: readonly Move[]) => setTold({ at: mistake, moves });
    allowedMoves(game.played, mistake.ply, work).then(tell, () => tell([mistake.best, mistake.move]));
    return () => work.abort();
  }, [mistake]);

  if (mustAsk) return told?.at === mistake ? told.moves : [];
  return mistake?.step.before.moves(mistake.step.throw, game.dice) ?? [];
}

export type Retry = ReturnType<typeof useRetry>;
