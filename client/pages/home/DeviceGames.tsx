import { useEffect, useState } from 'preact/hooks';
import { CREST } from '../../../shared/art/emblems.js';
import { home as t } from '../../content/locales/home/index.js';
import type { GameKind } from '../../local/setup.js';
import { unfinishedGames } from '../../local/store.js';
import { tabVisible } from '../../platform/visibility.js';
import { Drawing } from '../../ui/Drawing.js';
import { Icon } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';

/** The kinds of game that this device keeps an unfinished one of. */
export function useDeviceGames(): readonly GameKind[] {
  const [kinds, setKinds] = useState<readonly GameKind[]>([]);
  const visible = tabVisible.value;
  useEffect(() => {
    if (visible) void unfinishedGames().then(setKinds, () => setKinds([]));
  }, [visible]);
  return kinds;
}

export function DeviceGameRow({ kind }: { kind: GameKind }) {
  return (
    <li>
      <Link to={`/${kind}`} class="game-row">
        <Drawing art={CREST} />
        <span class="game-text">
          <b>
            <bdi>{t(`more.${kind}`)}</bdi>
          </b>
          <span class="hint">{t('own.onDevice')}</span>
        </span>
        <span class="button">{t('own.resume')}</span>
        <Icon name="next" />
      </Link>
    </li>
  );
}
