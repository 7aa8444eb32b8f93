import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { common } from '../content/locales/common/index.js';
import type { Fetched } from './useFetched.js';

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="panel stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** Says that something has yet to arrive, or that it failed to. */
export function Pending({ fetched: { value, failure, retry } }: { fetched: Fetched<unknown> }) {
  if (failure) return <Failed text={common(`error.${failure}`)} onRetry={retry} />;
  return value === undefined ? <p class="hint">{common('loading')}</p> : null;
}

export function Failed({ text, onRetry }: { text: string; onRetry?: () => void }) {
  return (
    <div class="warning row">
      <p role="alert">{text}</p>
      {onRetry && (
        <button type="button" class="button" onClick={onRetry}>
          {common('retry')}
        </button>
      )}
    </div>
  );
}
