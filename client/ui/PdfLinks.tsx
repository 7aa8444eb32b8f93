import { useState } from 'preact/hooks';
import { common } from '../content/locales/common/index.js';
import { pdfName } from '../content/rulebook/book.js';
import { saveFile } from '../platform/download.js';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../platform/translation.js';
import { siteUrl } from '../platform/urls.js';
import { Icon } from './Icon.js';

/** Enough for a PDF on a slow link. */
const TIMEOUT_MS = 30_000;

/** Downloads a print-and-play PDF. The page fetches it, so that it can say why when the server is out of reach. */
export function PdfLink({ language, children }: { language: Language; children: string }) {
  const [state, setState] = useState<'idle' | 'busy' | 'failed'>('idle');
  const name = pdfName(language);
  const href = siteUrl(`/${name}`);

  const download = async (event: MouseEvent) => {
    event.preventDefault();
    if (state === 'busy') return;
    setState('busy');
    const file = await fetch(href, { signal: AbortSignal.timeout(TIMEOUT_MS) })
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    if (file) saveFile(name, file, 'application/pdf');
    setState(file ? 'idle' : 'failed');
  };

  return (
    <>
      <a
        class="button"
        href={href}
        lang={language}
        hreflang={language}
        download={name}
        aria-disabled={state === 'busy'}
        onClick={(event) => void download(event)}
      >
        <Icon name="download" />
        {children}
      </a>
      {state === 'failed' && (
        <span class="warning" role="alert">
          {common('offline')}
        </span>
      )}
    </>
  );
}

export function PdfLinks() {
  return (
    <p class="row">
      {LANGUAGES.map((language) => (
        <PdfLink key={language} language={language}>{`${LANGUAGE_NAMES[language]} (PDF)`}</PdfLink>
      ))}
    </p>
  );
}
