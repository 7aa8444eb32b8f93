import '../proof/verdict.css';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog.js';
import { Toggle } from '../../ui/fields.js';
import { records as t } from '../../content/locales/records/index.js';
import type { TableProps } from '../state/controller.js';
import { SharedLink } from '../sharing/Sharing.js';
import { markKings } from '../history/history.js';
import { Proof } from '../proof/Proof.js';
import { turnFragment } from '../history/turn-link.js';

/** What a finished game adds to the table: the proof, marks on the hidden kings, and a link to a turn. */
export function Review({ controller, state }: TableProps) {
  const [sharing, setSharing] = useState(false);
  const { history } = controller;
  return (
    <section class="panel stack review" aria-label={t('review.title')}>
      <Proof id={controller.session.id} state={state} />
      {state.steps.length > 0 && (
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
            url={controller.session.links.share + turnFragment(history.ply.value)}
            label={t('review.link')}
            text={t('review.linkText')}
          />
        </Dialog>
      )}
    </section>
  );
}
