import { useMemo, useState } from 'preact/hooks';
import type { View } from '../../../shared/protocol/index.js';
import { Link } from '../../ui/navigation.js';
import { Dialog } from '../../ui/Dialog.js';
import { Icon } from '../../ui/Icon.js';
import { game } from '../../content/locales/game/index.js';
import { records as t } from '../../content/locales/records/index.js';
import type { GameState } from '../state/game-state.js';
import { audit, type Audit, type Mismatch } from './audit.js';
import { fairness } from './hashes.js';
import { seenIn } from './witness.js';
import { faultSentence } from './faults.js';

/** This browser's own check of a finished game. */
export function Proof({ id, state: { view, steps } }: { id: string; state: GameState }) {
  const found = useMemo(() => audit({ ...view, id }, steps, seenIn(id), fairness), [id, view, steps]);
  return found.mismatch ? <FailedProof mismatch={found.mismatch} /> : <PassedProof view={view} found={found} />;
}

function mismatchSentence(mismatch: Mismatch): string {
  if (mismatch.what === 'record') return faultSentence(mismatch.fault, false);
  return mismatch.what === 'card' ? t('bad.card', { side: game(`in.${mismatch.side}`) }) : t(`bad.${mismatch.what}`);
}

function FailedProof({ mismatch }: { mismatch: Mismatch }) {
  const [dismissed, setDismissed] = useState(false);
  const words = (
    <>
      <p>{mismatchSentence(mismatch)}</p>
      <p>{t('bad.advice')}</p>
    </>
  );
  return (
    <>
      <div class="verdict refused" data-proof="failed" role="alert">
        <h2>
          <Icon name="close" />
          {t('bad.title')}
        </h2>
        {words}
      </div>
      {!dismissed && (
        <Dialog title={t('bad.title')} onClose={() => setDismissed(true)}>
          <div class="verdict refused">{words}</div>
        </Dialog>
      )}
    </>
  );
}

function PassedProof({ view, found: { witnessed, ownSalt } }: { view: View; found: Audit }) {
  const [open, setOpen] = useState(false);
  const dice = view.dice !== 'off';
  const played = view.you !== 'spectator' && view.cards[view.you] !== null;
  const whole = witnessed === 'all';
  return (
    <div class={`verdict ${whole ? 'proven' : 'unproven'}`} data-proof={witnessed}>
      <h2>
        <Icon name="check" />
        {t(whole ? 'proof.title' : 'proof.lateTitle')}
      </h2>
      <p>{t(whole ? (dice ? 'proof.all' : 'proof.cards') : `proof.${witnessed}`)}</p>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {t('proof.more')}
      </button>
      {open && (
        <Dialog title={t('proof.more')} onClose={() => setOpen(false)}>
          <div class="stack proof-details">
            <p>{t('proof.how')}</p>
            {!whole && <p class="warning">{t(`proof.${witnessed}`)}</p>}
            <h3>{t('proof.checked')}</h3>
            <ul>
              <li>{t('checked.seed')}</li>
              <li>{t('checked.cards')}</li>
              {ownSalt && <li>{t('checked.own')}</li>}
              {dice && <li>{t('checked.throws')}</li>}
              <li>{t('checked.moves')}</li>
            </ul>
            <h3>{t('proof.limits')}</h3>
            <ul>
              {played && !ownSalt && <li>{t('limit.own')}</li>}
              <li>{t('limit.operator')}</li>
              {dice && <li>{t('limit.salt')}</li>}
              <li>{t('limit.clock')}</li>
              <li>{t('limit.page')}</li>
            </ul>
            <Link to="/import">{t('import.title')}</Link>
          </div>
        </Dialog>
      )}
    </div>
  );
}
