/**
 * Lets the browser's Back close a dialog. Opening one marks the page's history entry as covered and pushes a copy of it.
 * Closing it by hand leaves the copy, since removing that is asynchronous and would race with the next navigation. Back
 * then steps over the covered entry instead.
 */
import { page } from './router.js';
import { pathOf } from './urls.js';

interface Covered {
  readonly covered: true;
  /** The entry's own state. */
  readonly state: unknown;
}

const dialogs: { readonly close: () => void; readonly href: string }[] = [];
/** The page whose copy is the present entry, so that its next dialog needs no other. */
let copyOf: object | null = null;

function cover(): void {
  const state: unknown = history.state;
  // Coming back to this entry must not scroll to where the page is now.
  history.scrollRestoration = 'manual';
  history.replaceState({ covered: true, state } satisfies Covered, '');
  history.pushState(state, '');
  history.scrollRestoration = 'auto';
  copyOf = page.peek();
}

addEventListener('popstate', () => {
  copyOf = null;
  const entry = history.state as Partial<Covered> | null;
  if (!entry?.covered) return;
  // From another page, the entry was picked in the browser's list, and is wanted.
  const fromCopy = pathOf(location) === page.peek()?.path;
  const top = fromCopy ? dialogs.pop() : undefined;
  history.replaceState(entry.state, '', top?.href);
  setTimeout(() => (history.scrollRestoration = 'auto'));
  if (top) {
    top.close();
    if (dialogs.length > 0) cover();
  } else if (fromCopy) {
    history.back();
  }
});

/** Has Back call `close` instead of leaving the page, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  const dialog = { close, href: location.href };
  if (!copyOf || copyOf !== page.peek()) cover();
  dialogs.push(dialog);
  return () => {
    if (dialogs.includes(dialog)) dialogs.splice(dialogs.indexOf(dialog), 1);
  };
}
