/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** Has the browser download what the page has made or fetched. */
export function saveFile(name: string, content: string | Blob, type = 'application/x-chess-pgn'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
