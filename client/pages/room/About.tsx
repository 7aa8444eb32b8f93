import { useState } from 'preact/hooks';
import { Link } from '../../app/Link.js';
import { siteUrl } from '../../platform/urls.js';
import { Dialog } from '../../components/Dialog.js';
import { Icon } from '../../components/Icon.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { seatIn } from '../../net/seats.js';
import { clockName } from '../../content/words.js';
import { recoveryLink } from './recovery.js';
import type { RoomProps } from './room.js';
import { Invitation, SharedLink } from './Sharing.js';

/** The game's terms, who is watching, and its links. */
export function About({ room, known: { view } }: RoomProps) {
  const [open, setOpen] = useState<'share' | 'recovery' | null>(null);
  const seat = seatIn(room.id);
  const close = () => setOpen(null);
  return (
    <section class="panel stack about">
      <div>
        <h2>
          {game(`setting.${view.dice}`)} · {clockName(view.clock)}
        </h2>
        <p class="hint">
          {game(`setting.${view.dice}.hint`)} <Link to="/rules">{t('about.rules')}</Link>
        </p>
      </div>
      <p class="row hint spectators">
        <Icon name="eye" />
        {t('about.spectators', { count: room.presence.value?.spectators ?? 0 })}
      </p>
      <div class="row">
        <button type="button" class="button" onClick={() => setOpen('share')}>
          {t('share.title')}
        </button>
        {(view.result ?? view.phase === 'playing') && (
          <a class="button" href={siteUrl(`/api/games/${room.id}/pgn`)} download>
            {t('about.download')}
          </a>
        )}
        {seat && (
          <button type="button" class="button" onClick={() => setOpen('recovery')}>
            {t('recovery.title')}
          </button>
        )}
      </div>
      {open === 'share' && (
        <Dialog title={t('share.title')} onClose={close}>
          <Invitation id={room.id} text={t(view.phase === 'waiting' ? 'invite.text' : 'share.text')} />
        </Dialog>
      )}
      {open === 'recovery' && seat && (
        <Dialog title={t('recovery.title')} onClose={close}>
          <p class="warning">{t('recovery.warning')}</p>
          <SharedLink url={recoveryLink(room.id, seat.token)} label={t('recovery.link')} text={t('recovery.text')} />
        </Dialog>
      )}
    </section>
  );
}
