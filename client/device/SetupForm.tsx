import './device.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { local as t } from '../content/locales/local/index.js';
import { ConfirmDialog } from '../ui/ConfirmDialog.js';
import { useTitle } from '../ui/navigation.js';
import { SafeButton } from '../ui/SafeButton.js';

/** The game that a new one would replace. */
export interface KeptGame {
  readonly id: string;
  readonly finished: boolean;
  readonly status: string;
}

interface SetupFormProps {
  readonly kind: 'local' | 'practice' | 'wooden';
  readonly kept: KeptGame | 'unreadable' | null;
  readonly onContinue: () => void;
  /** `replacing` is the unfinished game that the player has agreed to give up. */
  readonly onStart: (replacing: string | null) => Promise<void> | void;
  /** Goes under the form. */
  readonly below: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Says that the browser refuses to store the game. */
export function NotKept() {
  return (
    <p class="warning not-kept" role="alert">
      {t('kept.refused')}
    </p>
  );
}

/** The form that starts a game on this device. It asks before it replaces an unfinished one. */
export function SetupForm({ kind, kept, onContinue, onStart, below, children }: SetupFormProps) {
  const [asking, setAsking] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const atStake = kept === 'unreadable' ? kept : kept && !kept.finished ? kept.id : null;
  useTitle(t(`${kind}.title`));

  const start = async () => {
    setBusy(true);
    await onStart(atStake);
    setBusy(false);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (atStake) setAsking(atStake);
    else if (!busy) void start();
  };

  return (
    <div class="page device-page">
      <header>
        <h1>{t(`${kind}.title`)}</h1>
        <p class="hint">{t(`${kind}.lead`)}</p>
      </header>
      {kept === 'unreadable' && <p class="warning">{t('kept.unreadable')}</p>}
      {kept && kept !== 'unreadable' && (
        <div class="panel panel-title kept-game">
          <p>
            <b>{t(kept.finished ? 'kept.finished' : 'kept.unfinished')}</b> <span class="hint">{kept.status}</span>
          </p>
          <button type="button" class="button" onClick={onContinue}>
            {t(kept.finished ? 'kept.see' : 'kept.continue')}
          </button>
        </div>
      )}
      <form class="panel stack terms setup" onSubmit={submit}>
        {children}
        <div class="setup-submit">
          <SafeButton mayMove type="submit" class="button primary large" aria-disabled={busy}>
            {t('start')}
          </SafeButton>
        </div>
      </form>
      {below}
      {asking && asking === atStake && (
        <ConfirmDialog
          title={t('replace.ask')}
          action={t('replace.do')}
          onConfirm={() => void start()}
          onClose={() => setAsking(null)}
        >
          {t('replace.means')}
        </ConfirmDialog>
      )}
    </div>
  );
}
