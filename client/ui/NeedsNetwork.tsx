import { common } from '../content/locales/common/index.js';
import { online } from '../platform/offline.js';

/** Says so, for as long as the browser has no network. */
export function NeedsNetwork() {
  return online.value ? null : (
    <p class="warning needs-network" role="status">
      {common('offline')}
    </p>
  );
}
