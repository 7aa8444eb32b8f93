import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadCatalogues } from '../../platform/language.js';
import { common } from '../../content/locales/common/index.js';
import type { TableProps } from '../state/controller.js';

async function load(): Promise<{ Review: ComponentType<TableProps> }> {
  const module = await import('./Review.js');
  await loadCatalogues();
  return module;
}

/** The record reader and the hash functions are fetched only once a game is over. */
export function LazyReview(props: TableProps) {
  const [module, setModule] = useState<Awaited<ReturnType<typeof load>> | 'failed' | null>(null);
  useEffect(() => void load().then(setModule, () => setModule('failed')), []);
  if (module !== 'failed') return module && <module.Review {...props} />;
  return (
    <p class="warning">
      {common('page.failed')}. {common('page.reload')}
    </p>
  );
}
