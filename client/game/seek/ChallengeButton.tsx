import { useState } from 'preact/hooks';
import type { Person } from '../../../shared/protocol/index.js';
import { common } from '../../content/locales/common/index.js';
import { people as t } from '../../content/locales/people/index.js';
import { isolate } from '../../content/words.js';
import type { Failure } from '../../session/session.js';
import { useNewGame } from '../../session/useNewGame.js';
import { Dialog } from '../../ui/Dialog.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { ClockField } from '../terms/ClockField.js';
import { RatedField } from '../terms/fields.js';
import { storedTerms } from '../terms/stored-terms.js';

type Challenged = Pick<Person, 'id' | 'name'>;

const { dice, clock, days, rated } = storedTerms('challenge');

export function ChallengeButton({ person }: { person: Challenged & Partial<Person> }) {
  const [open, setOpen] = useState(false);
  if (person.takesChallenges === false) return null;
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('challenge')}
      </button>
      {open && <ChallengeDialog person={person} onClose={() => setOpen(false)} />}
    </>
  );
}

function ChallengeDialog({ person: { id, name }, onClose }: { person: Challenged; onClose: () => void }) {
  const [failure, setFailure] = useState<Failure | null>(null);
  const { busy, create } = useNewGame(setFailure);
  const submit = (event: Event) => {
    event.preventDefault();
    void create({ opponent: id, rated: rated.value, ...(days.value ? { days: days.value } : { clock: clock.value }) });
  };
  return (
    <Dialog title={name ? t('challenge.named', { name: isolate(name) }) : t('challenge')} onClose={onClose}>
      <form class="stack terms" onSubmit={submit}>
        <ClockField clock={clock} days={days} />
        <RatedField dice={dice} rated={rated} />
        {failure && (
          <p class="warning" role="alert">
            {failure === 'too-many-challenges'
              ? t('challenge.tooMany')
              : failure === 'not-found'
                ? t('missing')
                : common(`error.${failure}`)}
          </p>
        )}
        <SafeButton type="submit" class="button primary large" aria-disabled={busy}>
          {t('challenge.send')}
        </SafeButton>
      </form>
    </Dialog>
  );
}
