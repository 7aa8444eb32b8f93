import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadCatalogues } from '../platform/language.js';
import { common } from '../content/locales/common/index.js';
import type { RoomProps } from '../pages/room/room.js';

async function load(): Promise<{ Review: ComponentType<RoomProps> }> {
  const module = await import('./Review.js');
  await loadCatalogues();
  return module;
}

/** The reader and the hashes are fetched only once a game is over. */
export function LazyReview(props: RoomProps) {
  const [module, setModule] = useState<Awaited<ReturnType<typeof load>> | 'failed' | null>(null);
  useEffect(() => void load().then(setModule, () => setModule('failed')), []);
  if (module !== 'failed') return module && <module.Review {...props} />;
  return (
    <p class="warning">
      {common('page.failed')}. {common('page.reload')}
    </p>
  );
}
