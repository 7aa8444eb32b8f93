import './app.css';
import { useEffect, useRef } from 'preact/hooks';
import { common } from '../content/locales/common/index.js';
import { DeadEnd } from '../ui/navigation.js';
import { Header } from './Header.js';
import { Messages } from '../ui/messages.js';
import { page } from '../platform/router.js';
import { allowSounds } from '../platform/sounds.js';

export function App() {
  const main = useRef<HTMLElement>(null);
  const path = page.value?.path;
  const shown = useRef(path);

  useEffect(allowSounds, []);
  useEffect(() => {
    // The control that had the focus left with the previous page.
    if (shown.current !== path) main.current?.focus({ preventScroll: true });
    shown.current = path;
  }, [path]);

  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        <OpenPage key={path} />
      </main>
      <Messages />
    </>
  );
}

function OpenPage() {
  if (!page.value) return null;
  const { Page, params } = page.value;
  if (Page === 'missing') return <DeadEnd title={common('page.missing')} />;
  if (Page === 'failed') return <DeadEnd title={common('page.failed')} text={common('page.reload')} />;
  return <Page params={params} />;
}
