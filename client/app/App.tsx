import './app.css';
import { useEffect, useRef } from 'preact/hooks';
import type { SiteInfo } from '../../shared/protocol/index.js';
import { common } from '../content/locales/common/index.js';
import { OpenPlayerMenu } from '../game/conduct/PlayerMenu.js';
import { DeadEnd } from '../ui/navigation.js';
import { Header } from './Header.js';
import { Messages } from '../ui/messages.js';
import { useDoubleTapGuard } from '../ui/presses.js';
import { classroom } from '../platform/classroom.js';
import { useModule } from '../platform/lazy.js';
import { markPageShown, pageShown } from '../platform/offline.js';
import { page } from '../platform/router.js';
import { allowSounds } from '../platform/sounds.js';
import { ROOM_PATH } from '../platform/urls.js';
import { NeedsNetwork } from '../session/NeedsNetwork.js';
import { me } from '../session/player.js';
import { useSite } from './useSite.js';
import { RulesInRoom, useRulesInRoom } from './RulesInRoom.js';

/** The pages that are no use offline, and have no socket whose loss they would report. */
const NEEDS_SERVER = ['/me', '/tournaments', '/join', '/leaders', '/about', '/host'];

const LEADS_TO_STRANGERS = /^\/(|tournaments|leaders|p\/.+)$/;

export function App() {
  const main = useRef<HTMLElement>(null);
  const path = page.value?.path;
  const shown = useRef(path);
  const room = ROOM_PATH.exec(path ?? '')?.[1] ?? null;
  const site = useSite();
  const rules = useRulesInRoom(room);
  // A double tap that closes the rules must not go on to press what lay under them.
  const { onClickCapture } = useDoubleTapGuard(rules.open);

  useEffect(allowSounds, []);
  useEffect(() => {
    // A room does this itself, once its board shows.
    if (!room) markPageShown();
  }, [room]);
  useEffect(() => {
    // The control that had the focus left with the previous page.
    if (shown.current !== path) main.current?.focus({ preventScroll: true });
    shown.current = path;
  }, [path]);

  return (
    <>
      <Header room={room} />
      {pageShown.value && (site?.notice ?? me.value) && <LazyNotices site={site} inRoom={room !== null} />}
      <main ref={main} tabIndex={-1} onClickCapture={onClickCapture}>
        {NEEDS_SERVER.includes(path ?? '') && <NeedsNetwork />}
        <OpenPage key={path} />
      </main>
      {room && rules.open && <RulesInRoom id={room} onClose={rules.close} />}
      <OpenPlayerMenu />
      <Messages />
    </>
  );
}

function LazyNotices(props: { site: SiteInfo | null; inRoom: boolean }) {
  const module = useModule(() => import('./Notices.js'));
  return module && module !== 'failed' ? <module.Notices {...props} /> : null;
}

function LazyClassPage({ id }: { id: string }) {
  const module = useModule(() => import('../pages/tournaments/ClassPage.js'));
  return module && module !== 'failed' ? <module.ClassPage id={id} /> : null;
}

function OpenPage() {
  if (!page.value) return null;
  if (classroom.value && LEADS_TO_STRANGERS.test(page.value.path)) return <LazyClassPage id={classroom.value} />;
  const { Page, params } = page.value;
  if (Page === 'missing') return <DeadEnd title={common('page.missing')} />;
  if (Page === 'failed') return <DeadEnd title={common('page.failed')} text={common('page.reload')} />;
  return <Page params={params} />;
}
