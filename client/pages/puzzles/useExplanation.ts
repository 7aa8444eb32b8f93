import { useEffect, useState } from 'preact/hooks';
import type { Explanation } from '../../../shared/puzzles/explain.js';
import type { Decision } from '../../../shared/puzzles/puzzle.js';
import type { Move } from '../../../shared/rules/index.js';
import { explain } from '../../engine/engine.js';

/** The engine's account of a move; null until it has come. The verdict doesn't wait for it, or need it. */
export function useExplanation(decision: Decision, move: Move | undefined): Explanation | 'failed' | null {
  const key = `${decision.fen} ${move}`;
  const [found, setFound] = useState<{ key: string; explanation: Explanation | 'failed' } | null>(null);
  useEffect(() => {
    if (!move) return undefined;
    // A job is short, and stopping one would cost the next its thread.
    let wanted = true;
    const settle = (explanation: Explanation | 'failed') => wanted && setFound({ key, explanation });
    explain(decision, move).then(settle, () => settle('failed'));
    return () => void (wanted = false);
  }, [key]);
  return found?.key === key ? found.explanation : null;
}
