import './code-dialog.css';
import { useEffect } from 'preact/hooks';
import type { PlayerKey } from '../../../shared/protocol/index.js';
import { common } from '../../content/locales/common/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { KEY_FRAGMENT } from '../../platform/urls.js';
import { publicUrl } from '../../platform/public-url.js';
import { checkSeats } from '../../session/adoption.js';
import { request } from '../../session/http.js';
import { noteCodeSeen, refreshPlayer } from '../../session/player.js';
import { otherSeats } from '../../session/seats.js';
import type { Answer } from '../../session/session.js';
import { useFetched } from '../../session/useFetched.js';
import { Dialog } from '../../ui/Dialog.js';
import { SharedLink } from './Sharing.js';

async function readKey(): Promise<Answer<PlayerKey>> {
  // The code must open this browser's seats, and must not be one whose replacement is still to be collected.
  await refreshPlayer();
  await checkSeats();
  return request('/api/me/key');
}

interface CodeDialogProps {
  readonly title?: string;
  /** The game that the player wants to take along. */
  readonly gameId?: string;
  readonly onClose: () => void;
}

/** The player's link and code, which are the way to another device and the way back. */
export function CodeDialog({ title = t('key.title'), gameId, onClose }: CodeDialogProps) {
  const { value, failure, retry } = useFetched(readKey);
  const refused = failure === 'bad-key';
  const elsewhere = (value ?? refused) && otherSeats.value.some(({ id }) => id === gameId);
  return (
    <Dialog title={title} onClose={onClose}>
      {elsewhere ? (
        <p>{t('key.elsewhere')}</p>
      ) : value && !refused ? (
        <Code player={value} />
      ) : failure ? (
        <div class="warning row">
          <p role="alert">{common(`error.${failure}`)}</p>
          <button type="button" class="button" onClick={retry}>
            {common('retry')}
          </button>
        </div>
      ) : (
        <p class="hint">{common('loading')}</p>
      )}
    </Dialog>
  );
}

function Code({ player: { id, key } }: { player: PlayerKey }) {
  useEffect(() => noteCodeSeen(id), [id, key]);
  return (
    <>
      <p class="warning">{t('key.warning')}</p>
      <p>{t('key.write')}</p>
      <p class="my-code" translate={false}>
        {key.toUpperCase().replace(/.{4}(?!$)/g, '$& ')}
      </p>
      <SharedLink url={publicUrl('/me') + KEY_FRAGMENT + key} label={t('key.link')} text={t('key.scan')} />
    </>
  );
}
