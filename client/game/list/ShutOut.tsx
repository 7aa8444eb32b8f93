import { common } from '../../content/locales/common/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { page } from '../../platform/router.js';
import { shutOut } from '../../session/player.js';
import { Link } from '../../ui/navigation.js';

/** Says why games have gone from this browser, until a code is entered or the notice is closed. */
export function ShutOut() {
  if (!shutOut.value) return null;
  return (
    <div class="warning row shut-out">
      <p role="status">{common('shutOut')}</p>
      {page.value?.path !== '/me' && (
        <Link to="/me" class="button primary">
          {t('own.enterCode')}
        </Link>
      )}
      <button type="button" class="button" onClick={() => (shutOut.value = false)}>
        {common('close')}
      </button>
    </div>
  );
}
