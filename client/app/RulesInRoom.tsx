import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../content/locales/common/index.js';
import { useModule } from '../platform/lazy.js';
import { divert } from '../platform/router.js';
import { siteUrl } from '../platform/urls.js';
import { Dialog } from '../ui/Dialog.js';

interface RulesProps {
  /** The game that is on the page. */
  readonly id: string;
  readonly onClose: () => void;
}

/** In a room, every link to the rules opens them over the game, which stays connected. */
export function useRulesInRoom(room: string | null) {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    setOpen(false);
    return room ? divert('/rules', () => setOpen(true)) : undefined;
  }, [room]);
  return { open, close: () => setOpen(false) };
}

export function RulesInRoom({ id, onClose }: RulesProps) {
  return (
    <div class="rules-sheet">
      <Dialog title={common('nav.rules')} onClose={onClose}>
        <Contents id={id} onClose={onClose} />
      </Dialog>
    </div>
  );
}

function Contents(props: RulesProps) {
  const module = useModule(() => import('./RulesSheet.js'));
  if (module !== 'failed') return module && <module.RulesSheet {...props} />;
  return (
    <p class="warning" role="alert">
      {common('page.failed')}.{' '}
      <a href={siteUrl('/rules')} target="_blank">
        {common('page.newTab')}
      </a>
    </p>
  );
}
