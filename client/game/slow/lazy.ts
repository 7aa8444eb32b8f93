import { signal, type ReadonlySignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../../shared/protocol/index.js';
import { loadCatalogues } from '../../platform/language.js';
import type * as Parts from './parts.js';

const parts = signal<typeof Parts | null>(null);

/** The parts of the table that only slow or rated games have, or those between strangers. Each is empty in a game that it doesn't concern. */
export const slowParts: ReadonlySignal<typeof Parts | null> = parts;

/** Fetches them if this game needs them. The table waits, so that nobody takes a seat without seeing its terms. */
export function useSlowParts(view: View | undefined): 'ready' | 'loading' | 'failed' {
  const [failed, setFailed] = useState(false);
  const missing = [view?.days, view?.rated, view?.listed, view?.challenge, view?.hurried].some(Boolean) && !parts.value;
  useEffect(() => {
    if (!missing) return;
    import('./parts.js')
      .then((loaded) => loadCatalogues().then(() => (parts.value = loaded)))
      .catch(() => setFailed(true));
  }, [missing]);
  return missing ? (failed ? 'failed' : 'loading') : 'ready';
}
