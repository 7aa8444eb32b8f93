import { useModule } from '../../platform/lazy.js';
import { common } from '../../content/locales/common/index.js';
import type { TableProps } from '../state/controller.js';

/** The record reader and the hash functions are fetched only once a game is over. */
export function LazyProofPanel(props: TableProps) {
  const module = useModule(() => import('./ProofPanel.js'));
  if (module !== 'failed') return module && <module.ProofPanel {...props} />;
  return (
    <p class="warning">
      {common('page.failed')}. {common('page.reload')}
    </p>
  );
}
