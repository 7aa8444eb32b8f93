import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../../shared/protocol/index.js';
import { opponent } from '../../../shared/rules/index.js';
import { useModule } from '../../platform/lazy.js';
import { notifyFailure } from '../../ui/messages.js';
import { Link } from '../../ui/navigation.js';
import { Dialog } from '../../ui/Dialog.js';
import { Icon } from '../../ui/Icon.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { clockName } from '../../content/words.js';
import { slowParts } from '../slow/lazy.js';
import type { OnlineProps } from '../state/controller.js';
import { Invitation } from './Sharing.js';

export function GameTerms({ view }: { view: View }) {
  return (
    <div>
      <h2>
        {game(`setting.${view.dice}`)} · {slowParts.value?.paceName(view) ?? clockName(view.clock)}
      </h2>
      <p class="hint">
        {game(`setting.${view.dice}.hint`)} <Link to="/rules">{t('about.rules')}</Link>
      </p>
      {slowParts.value && <slowParts.value.Hurried view={view} />}
    </div>
  );
}

/** The game's terms, who is watching, and its links. */
export function About({ controller, state }: OnlineProps) {
  const { view } = state;
  const rival = view.result && controller.side && view.players[opponent(controller.side)];
  const [open, setOpen] = useState<'share' | 'code' | null>(null);
  const { presence, links } = controller.session;
  const close = () => setOpen(null);
  return (
    <section class="panel stack about">
      <GameTerms view={view} />
      <p class="row hint spectators">
        <Icon name="eye" />
        {t('about.spectators', { count: presence.value?.spectators ?? 0 })}
      </p>
      <div class="row">
        <button type="button" class="button" onClick={() => setOpen('share')}>
          {t('share.title')}
        </button>
        {(view.result ?? view.phase === 'playing') && (
          <a class="button" href={links.record} download="">
            {t('about.download')}
          </a>
        )}
        {controller.side && (
          <button type="button" class="button" onClick={() => setOpen('code')}>
            {t('recovery.title')}
          </button>
        )}
        {rival?.id && <LazyChallengeButton id={rival.id} name={rival.name} />}
      </div>
      {open === 'share' && (
        <Dialog title={t('share.title')} onClose={close}>
          <Invitation url={links.share} text={t(view.phase === 'waiting' ? 'invite.text' : 'share.text')} />
          {view.ply > 0 && <LazyMoreSharing controller={controller} state={state} />}
        </Dialog>
      )}
      {open === 'code' && <LazyCodeDialog gameId={view.id} onClose={close} />}
    </section>
  );
}

function LazyMoreSharing(props: OnlineProps) {
  const module = useModule(() => import('./MoreSharing.js'));
  return module && module !== 'failed' ? <module.MoreSharing {...props} /> : null;
}

function LazyChallengeButton(person: { id: string; name: string | null }) {
  const module = useModule(() => import('../seek/ChallengeButton.js'));
  return module && module !== 'failed' ? <module.ChallengeButton person={person} /> : null;
}

function LazyCodeDialog({ gameId, onClose }: { gameId: string; onClose: () => void }) {
  const module = useModule(() => import('./CodeDialog.js'));
  useEffect(() => {
    if (module !== 'failed') return;
    notifyFailure('network');
    onClose();
  }, [module]);
  return module && module !== 'failed' ? <module.CodeDialog gameId={gameId} onClose={onClose} /> : null;
}
