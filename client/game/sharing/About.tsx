import { useState } from 'preact/hooks';
import type { View } from '../../../shared/protocol/index.js';
import type { GameLinks } from '../../session/session.js';
import { Link } from '../../ui/navigation.js';
import { Dialog } from '../../ui/Dialog.js';
import { Icon } from '../../ui/Icon.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { clockName } from '../../content/words.js';
import { slowParts } from '../slow/lazy.js';
import type { TableProps } from '../state/controller.js';
import { Invitation, SharedLink } from './Sharing.js';

export function GameTerms({ view }: { view: View }) {
  return (
    <div>
      <h2>
        {game(`setting.${view.dice}`)} · {slowParts.value?.paceName(view) ?? clockName(view.clock)}
      </h2>
      <p class="hint">
        {game(`setting.${view.dice}.hint`)} <Link to="/rules">{t('about.rules')}</Link>
      </p>
    </div>
  );
}

/** The game's terms, who is watching, and its links. */
export function About({ controller, state: { view }, links }: TableProps & { links: GameLinks }) {
  const [open, setOpen] = useState<'share' | 'recovery' | null>(null);
  const { presence } = controller.session;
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
        {links.recovery && (
          <button type="button" class="button" onClick={() => setOpen('recovery')}>
            {t('recovery.title')}
          </button>
        )}
        {/* With no token here, it is the whole player that goes to another device. */}
        {!links.recovery && controller.side && (
          <Link to="/me" class="button">
            {t('recovery.title')}
          </Link>
        )}
      </div>
      {open === 'share' && (
        <Dialog title={t('share.title')} onClose={close}>
          <Invitation url={links.share} text={t(view.phase === 'waiting' ? 'invite.text' : 'share.text')} />
        </Dialog>
      )}
      {open === 'recovery' && links.recovery && (
        <Dialog title={t('recovery.title')} onClose={close}>
          <p class="warning">{t('recovery.warning')}</p>
          <SharedLink url={links.recovery} label={t('recovery.link')} text={t('recovery.text')} />
        </Dialog>
      )}
    </section>
  );
}
