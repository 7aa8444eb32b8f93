import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Review, ReviewProgress } from '../../../shared/engine/index.js';
import { review as runReview } from '../../engine/engine.js';
import type { ReviewedGame } from './source.js';

/** About how much of the work the quick pass is. */
const QUICK_SHARE = 0.15;

/** The last full review, so that coming back from practice or analysis doesn't start it over. */
let last: { readonly pgn: string; readonly review: Review } | null = null;

export interface ReviewState {
  /** The quick pass's once that is done, and then the full one's. */
  readonly review: Review | null;
  /** From 0 to 1. */
  readonly progress: ReadonlySignal<number>;
  readonly failed: boolean;
}

/** Has the engine review a game for as long as the component is on the page. */
export function useReview({ pgn, played }: ReviewedGame): ReviewState {
  const [review, setReview] = useState(last?.pgn === pgn ? last.review : null);
  const [failed, setFailed] = useState(false);
  const progress = useSignal(0);

  useEffect(() => {
    if (review) return undefined;
    const work = new AbortController();
    const onProgress = ({ pass, done, total, review: found }: ReviewProgress) => {
      const share = done / total;
      progress.value = pass === 'quick' ? QUICK_SHARE * share : QUICK_SHARE + (1 - QUICK_SHARE) * share;
      if (found) setReview(found);
      if (found?.full) last = { pgn, review: found };
    };
    runReview(played, { signal: work.signal, onProgress }).catch(() => setFailed(true));
    return () => work.abort();
  }, []);

  return { review, progress, failed };
}
