import { useEffect, useRef, useState } from 'preact/hooks';
import type { SiteInfo } from '../../shared/protocol/index.js';
import { isLoopback } from '../game/sharing/loopback.js';
import { online, pageShown } from '../platform/offline.js';
import { page } from '../platform/router.js';
import { networkUrl } from '../platform/public-url.js';
import { tabVisible } from '../platform/visibility.js';
import { readSite } from '../session/site.js';

/** The notice is asked for again after this long, or on the way to another page after the shorter time. */
const REFRESH_MS = { idle: 300_000, moving: 30_000 };

export function useSite(): SiteInfo | null {
  const [site, setSite] = useState<SiteInfo | null>(null);
  const askedAt = useRef(-Infinity);
  const reachable = pageShown.value && tabVisible.value && online.value;
  useEffect(() => {
    if (!reachable) return undefined;
    const ask = () => {
      askedAt.current = performance.now();
      void readSite().then((answer) => {
        if (!answer.ok) return;
        setSite(answer.value);
        if (isLoopback(location.hostname)) networkUrl.value = answer.value.networkUrl;
      });
    };
    if (performance.now() - askedAt.current > REFRESH_MS.moving) ask();
    const timer = setInterval(ask, REFRESH_MS.idle);
    return () => clearInterval(timer);
  }, [reachable, page.value?.path]);
  return site;
}
