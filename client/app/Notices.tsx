/** What the host has to say on every page: their notice, and to a banned player the ban. */
import './notices.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SiteInfo } from '../../shared/protocol/index.js';
import { common } from '../content/locales/common/index.js';
import { isolate } from '../content/words.js';
import { online } from '../platform/offline.js';
import { page } from '../platform/router.js';
import { stored, storedInTab } from '../platform/storage.js';
import { tabVisible } from '../platform/visibility.js';
import { me } from '../session/player.js';
import { readSite } from '../session/site.js';
import { classes } from '../ui/classes.js';
import { IconButton } from '../ui/Icon.js';

/** The notice is asked for again after this long, or on the way to another page after the shorter time. */
const REFRESH_MS = { idle: 300_000, moving: 30_000 };

const isText = (value: unknown) => typeof value === 'string';
const closedNotice = stored('closed-notice', '', isText);
const closedBan = storedInTab('closed-ban', '', isText);

function useSite(): SiteInfo | null {
  const [site, setSite] = useState<SiteInfo | null>(null);
  const askedAt = useRef(-Infinity);
  const reachable = tabVisible.value && online.value;
  useEffect(() => {
    if (!reachable) return undefined;
    const ask = () => {
      askedAt.current = performance.now();
      void readSite().then((answer) => answer.ok && setSite(answer.value));
    };
    if (performance.now() - askedAt.current > REFRESH_MS.moving) ask();
    const timer = setInterval(ask, REFRESH_MS.idle);
    return () => clearInterval(timer);
  }, [reachable, page.value?.path]);
  return site;
}

export function Notices({ inRoom }: { inRoom: boolean }) {
  const site = useSite();
  const player = me.value;
  const contact = site?.contact ? ` ${common('banned.contact', { contact: isolate(site.contact) })}` : '';
  const notices = [
    player?.banned && { text: common('banned') + contact, closed: closedBan, mark: player.id },
    site?.notice && { text: site.notice, closed: closedNotice, mark: site.notice },
  ];
  return (
    <div class={classes('site-notices', { 'over-header': inRoom })} role="status">
      {notices.map(
        (notice, index) =>
          notice &&
          notice.closed.value !== notice.mark && (
            <div key={index} class="site-notice">
              <p dir="auto" tabIndex={inRoom ? 0 : undefined}>
                {notice.text}
              </p>
              <IconButton icon="close" label={common('close')} onClick={() => (notice.closed.value = notice.mark)} />
            </div>
          ),
      )}
    </div>
  );
}
