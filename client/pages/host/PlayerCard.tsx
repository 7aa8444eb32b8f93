import { useState } from 'preact/hooks';
import type { HostPlayer } from '../../../shared/protocol/index.js';
import { conduct } from '../../content/locales/conduct/index.js';
import { host as t } from '../../content/locales/host/index.js';
import { isolate } from '../../content/words.js';
import { Tag } from '../../game/conduct/PlayerMenu.js';
import { tagOf } from '../../game/conduct/tags.js';
import { me } from '../../session/player.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { Dialog } from '../../ui/Dialog.js';
import { NicknameField } from '../../ui/fields.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { act } from './acts.js';

export function Name({ id, name }: { id: string; name: string | null }) {
  return (
    <>
      <bdi>{name ?? conduct('anonymous')}</bdi>
      <Tag tag={tagOf(id)} />
    </>
  );
}

/** A player as they are now, and what a moderator can do about them. */
export function PlayerCard({ player }: { player: HostPlayer }) {
  const [asking, setAsking] = useState<'rename' | 'void' | null>(null);
  const { id, name, rating, trust, banned, gone } = player;
  const marks = (['banned', 'moderator', 'gone'] as const).filter((mark) => player[mark]);
  const toggle = banned ? 'unban' : 'ban';
  const close = () => setAsking(null);
  return (
    <div class="host-player">
      <p>
        <b>
          <Name id={id} name={name} />
        </b>
        {marks.map((mark) => (
          <span key={mark} class="host-mark">
            {t(`is.${mark}`)}
          </span>
        ))}
      </p>
      <p class="hint">{t('standing', { rating: Math.round(rating.value), games: rating.games, trust })}</p>
      <div class="row">
        {!gone && id !== me.value?.id && (
          <SafeButton key={toggle} class="button" onClick={() => void act(`players/${id}/${toggle}`)}>
            {t(toggle)}
          </SafeButton>
        )}
        {!gone && (
          <button type="button" class="button" onClick={() => setAsking('rename')}>
            {t('rename')}
          </button>
        )}
        <button type="button" class="button" onClick={() => setAsking('void')}>
          {t('void')}
        </button>
      </div>
      {asking === 'rename' && <RenameDialog id={id} onClose={close} />}
      {asking === 'void' && (
        <ConfirmDialog
          title={t('void.ask', { name: isolate(name ?? tagOf(id)) })}
          action={t('void')}
          onConfirm={() => void act(`players/${id}/void`)}
          onClose={close}
        >
          {t('void.means')}
        </ConfirmDialog>
      )}
    </div>
  );
}

function RenameDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [name, setName] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    onClose();
    void act(`players/${id}/rename`, { name });
  };
  return (
    <Dialog title={t('rename')} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <NicknameField label={t('rename.new')} value={name} onInput={setName} />
        <p class="hint">{t('rename.means')}</p>
        <SafeButton type="submit" class="button primary">
          {t('rename')}
        </SafeButton>
      </form>
    </Dialog>
  );
}
