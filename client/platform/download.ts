/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** Has the browser download a text that the page has made. */
export function saveFile(name: string, text: string, type = 'application/x-chess-pgn'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
