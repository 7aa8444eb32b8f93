import './sharing.css';
import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useModule } from '../../platform/lazy.js';
import { announce, notify } from '../../ui/messages.js';
import { Icon } from '../../ui/Icon.js';
import { room as t } from '../../content/locales/room/index.js';
import { isLoopback } from './loopback.js';

/** A longer link's code would be too fine to scan. */
const MAX_QR_LENGTH = 700;

export function Invitation({ url, text }: { url: string; text: string }) {
  return <SharedLink url={url} label={t('share.link')} text={text} />;
}

interface SharedLinkProps {
  readonly url: string;
  readonly label: string;
  readonly text: string;
  /** The warning for a link that opens only on this machine. */
  readonly loopback?: string;
}

/** A link to copy or scan. */
export function SharedLink({ url, label, text, loopback = t('share.loopback') }: SharedLinkProps) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="shared-link">
      <p class="intro">{text}</p>
      {url.length <= MAX_QR_LENGTH && <QrCode text={url} />}
      <div class="joined">
        <input ref={field} readOnly value={url} aria-label={label} onFocus={() => field.current?.select()} />
        <CopyButton field={field} class="button primary" />
      </div>
      {isLoopback(new URL(url).hostname) && <p class="warning">{loopback}</p>}
    </div>
  );
}

/** Copies a field's text. */
export function CopyButton(props: { field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>; class: string }) {
  const [copied, setCopied] = useState(false);

  const copy = async () => {
    const field = props.field.current;
    field?.select();
    if (!(await copySelection(field?.value ?? ''))) {
      notify(t('share.copyByHand'));
      return;
    }
    setCopied(true);
    announce(t('share.copied'));
    setTimeout(() => setCopied(false), 2500);
  };

  return (
    <button type="button" class={props.class} onClick={() => void copy()}>
      <Icon name={copied ? 'check' : 'copy'} />
      {t(copied ? 'share.copied' : 'share.copy')}
    </button>
  );
}

async function copySelection(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain http has no other way
    return document.execCommand('copy');
  }
}

export function QrCode({ text }: { text: string }) {
  // Its square is kept free meanwhile, so that nothing moves.
  const library = useModule(() => import('uqr').then(({ encode }) => ({ encode })));
  if (library === 'failed') return null;
  const { size, data } = library?.encode(text, { border: 3 }) ?? { size: 1, data: [] };
  const modules = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('share.qr')} shape-rendering="crispEdges">
      <path d={modules.join('')} />
    </svg>
  );
}
