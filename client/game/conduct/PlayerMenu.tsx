import './player-menu.css';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { common } from '../../content/locales/common/index.js';
import { isolate } from '../../content/words.js';
import { useModule } from '../../platform/lazy.js';
import { page } from '../../platform/router.js';
import { me } from '../../session/player.js';
import { notifyFailure } from '../../ui/messages.js';
import type { PlayerDialogProps } from './PlayerDialog.js';

interface PlayerMenuProps {
  /** Without one there is no menu: the computer and guests have none. */
  readonly id: string | null | undefined;
  /** As it is shown beside the menu. */
  readonly name: string;
  /** The game in which they have a seat or a message, whose chat a report then keeps. */
  readonly gameId?: string;
}

/** Whose dialog is open. The shell draws it, so that it outlasts a row that leaves its list. */
const opened = signal<Omit<PlayerDialogProps, 'onClose'> | null>(null);

/** The button beside another player's name, which leads to blocking and reporting them. */
export function PlayerMenu({ id, name, gameId }: PlayerMenuProps) {
  if (!id || id === me.value?.id) return null;
  const label = common('player.menu', { name: isolate(name) });
  return (
    <button
      type="button"
      class="player-menu"
      title={label}
      aria-label={label}
      aria-haspopup="dialog"
      onClick={() => (opened.value = { player: { id, name }, gameId })}
    />
  );
}

export function OpenPlayerMenu() {
  const path = page.value?.path;
  const close = () => void (opened.value = null);
  useEffect(close, [path]);
  return opened.value && <LazyDialog {...opened.value} onClose={close} />;
}

function LazyDialog(props: PlayerDialogProps) {
  const module = useModule(() => import('./PlayerDialog.js'));
  useEffect(() => {
    if (module !== 'failed') return;
    notifyFailure('network');
    props.onClose();
  }, [module]);
  return module && module !== 'failed' ? <module.PlayerDialog {...props} /> : null;
}

export const Tag = ({ tag }: { tag: string | null }) => (tag ? <small class="player-tag">{tag}</small> : null);
