/** What is said on every page: the host's notice, a ban, and calls to a game. */
import './notices.css';
import type { SiteInfo } from '../../shared/protocol/index.js';
import { common } from '../content/locales/common/index.js';
import { notices as t } from '../content/locales/notices/index.js';
import { isolate } from '../content/words.js';
import { stored, storedInTab } from '../platform/storage.js';
import { me } from '../session/player.js';
import { classes } from '../ui/classes.js';
import { IconButton } from '../ui/Icon.js';
import { Calls } from './Calls.js';

const isText = (value: unknown) => typeof value === 'string';
const closedNotice = stored('closed-notice', '', isText);
const closedBan = storedInTab('closed-ban', '', isText);

export function Notices({ site, inRoom }: { site: SiteInfo | null; inRoom: boolean }) {
  const player = me.value;
  const contact = site?.contact ? ` ${t('banned.contact', { contact: isolate(site.contact) })}` : '';
  const notices = [
    player?.banned && { text: t('banned') + contact, closed: closedBan, mark: player.id },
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
      {player && <Calls />}
    </div>
  );
}
