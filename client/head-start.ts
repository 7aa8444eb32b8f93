/**
 * The page's one inline script, which runs a round trip before any other. In a room it asks for all
 * that the table needs. The client works without it, as under `npm run dev`.
 */
import { readSaved } from './platform/saved.js';
import { negotiate, type Language } from './platform/translation.js';
import { pathOf, ROOM_PATH, siteUrl } from './platform/urls.js';

/** Filled in by the build: the files that a room waits for, the largest first, and its catalogues in each language. */
declare const ROOM_FILES: Record<Language | 'all', string[]>;

function preload(file: string): void {
  const kind = file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  document.head.append(Object.assign(document.createElement('link'), kind, { crossOrigin: '', href: siteUrl(file) }));
}

if (ROOM_PATH.test(pathOf(location))) {
  const files = ROOM_FILES;
  const language = negotiate([String(readSaved('language')), ...navigator.languages]);
  // A browser fetches six files at a time. The small ones go first, so that the shell arrives and runs early.
  [...files[language], ...files.all].forEach(preload);
}
