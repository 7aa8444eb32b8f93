import { useEffect, useState } from 'preact/hooks';
import { common } from '../content/locales/common/index.js';
import { online } from '../platform/offline.js';
import { siteUrl } from '../platform/urls.js';

const ANSWER_MS = 10_000;
const RETRY_MS = 5000;

/** Says so while the server is out of reach. It asks, since a browser can be wrong either way about being online. */
export function NeedsNetwork() {
  const [away, setAway] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    const ask = async () => {
      const request = { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(ANSWER_MS) } as const;
      const answer = await fetch(siteUrl('/healthz'), request).catch(() => null);
      if (!wanted) return;
      setAway(!answer?.ok);
      if (!answer?.ok) timer = setTimeout(() => void ask(), RETRY_MS);
    };
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [online.value]);

  return away ? (
    <p class="warning needs-network" role="status">
      {common('offline')}
    </p>
  ) : null;
}
