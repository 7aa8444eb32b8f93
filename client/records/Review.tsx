import './records.css';
import { useState } from 'preact/hooks';
import { publicUrl, roomPath } from '../platform/urls.js';
import { Dialog } from '../components/Dialog.js';
import { Toggle } from '../components/fields.js';
import { records as t } from '../content/locales/records/index.js';
import type { RoomProps } from '../pages/room/room.js';
import { SharedLink } from '../pages/room/Sharing.js';
import { markKings } from './marks.js';
import { Proof } from './Proof.js';
import { turnFragment, useTurnInAddress } from './turn-link.js';

/** What a finished game adds to its room: the proof, and the aids of a replay. */
export function Review({ room, known }: RoomProps) {
  const [sharing, setSharing] = useState(false);
  const { history } = room;
  useTurnInAddress(history);
  return (
    <section class="panel stack review" aria-label={t('review.title')}>
      <Proof id={room.id} known={known} />
      {known.steps.length > 0 && (
        <>
          <Toggle label={t('review.mark')} state={markKings} />
          <button type="button" class="button" onClick={() => setSharing(true)}>
            {t('review.link')}
          </button>
        </>
      )}
      {sharing && (
        <Dialog title={t('review.link')} onClose={() => setSharing(false)}>
          <SharedLink
            url={publicUrl(roomPath(room.id)) + turnFragment(history.ply.value)}
            label={t('review.link')}
            text={t('review.linkText')}
          />
        </Dialog>
      )}
    </section>
  );
}
