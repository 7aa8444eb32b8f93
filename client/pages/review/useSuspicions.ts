import { useEffect, useState } from 'preact/hooks';
import type { Suspicion } from '../../../shared/engine/suspicion.js';
import type { BySide } from '../../../shared/rules/index.js';
import { suspicions } from '../../engine/engine.js';
import type { ReviewedGame } from './source.js';

export type Suspicions = BySide<Suspicion> | null;

/** Whom the engine suspected. It is asked once the review is `ready`, whose thread is then free. The page works without. */
export function useSuspicions({ played }: ReviewedGame, ready: boolean): Suspicions {
  const [found, setFound] = useState<Suspicions>(null);
  useEffect(() => {
    if (!ready) return undefined;
    const work = new AbortController();
    suspicions(played, work).then(setFound, () => undefined);
    return () => work.abort();
  }, [ready]);
  return found;
}
