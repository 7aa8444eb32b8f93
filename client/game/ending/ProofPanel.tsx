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
export function ProofPanel({ controller, state }: TableProps) {
  const [sharing, setSharing] = useState(false);
  const { history } = controller;
  const { id } = controller.session;
  const links = controller.server?.links;
  return (
    <section class="panel stack proof-panel" aria-label={t('replay.title')}>
      {links && <Proof id={id} state={state} />}
      {state.steps.length > 0 && (
        <>
          <Toggle label={t('replay.mark')} state={markKings} />
          {links && (
            <button type="button" class="button" onClick={() => setSharing(true)}>
              {t('replay.link')}
            </button>
          )}
        </>
      )}
      {sharing && links && (
        <Dialog title={t('replay.link')} onClose={() => setSharing(false)}>
          <SharedLink
            url={links.share + turnFragment(history.ply.value)}
            label={t('replay.link')}
            text={t('replay.linkText')}
          />
        </Dialog>
      )}
    </section>
  );
}
