import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { loadCatalogues } from './language.js';
import { pathOf, siteUrl } from './urls.js';

export interface PageProps {
  /** The groups of the route's pattern. */
  readonly params: readonly string[];
}

export interface Route {
  readonly path: RegExp;
  readonly load: () => Promise<{ default: ComponentType<PageProps> }>;
}

interface OpenPage extends PageProps {
  readonly path: string;
  /** The path that was open before it. */
  readonly from?: string;
  readonly Page: ComponentType<PageProps> | 'missing' | 'failed';
}

export const page = signal<OpenPage | null>(null);

let allRoutes: readonly Route[] = [];
const diversions = new Map<string, () => void>();

export async function startRouter(routes: readonly Route[]): Promise<void> {
  allRoutes = routes;
  addEventListener('popstate', () => void open());
  // The shell's catalogue is requested first, as it is needed to say that a page failed to load.
  await Promise.all([loadCatalogues(), open()]);
}

/** Makes going to `path` do something else, until the returned function is called. */
export function divert(path: string, instead: () => void): () => void {
  diversions.set(path, instead);
  return () => void diversions.delete(path);
}

/** Goes to a path of this site, such as `/learn`, wherever the site is mounted. With `replace`, Back skips the present page. */
export function navigate(path: string, { replace = false } = {}): void {
  const instead = diversions.get(path);
  if (instead) {
    instead();
    return;
  }
  history[replace ? 'replaceState' : 'pushState'](null, '', siteUrl(path));
  void open().then(() => {
    // After a new release the old page's files are gone, and only a full load finds the new ones.
    if (page.value?.Page === 'failed' && navigator.onLine) location.reload();
    else scrollTo(0, 0);
  });
}

async function open(): Promise<void> {
  const path = pathOf(location);
  const route = allRoutes.find((candidate) => candidate.path.test(path));
  const Page = route ? await load(route) : 'missing';
  const params = route?.path.exec(path)?.slice(1) ?? [];
  if (path === pathOf(location)) page.value = { path, from: page.peek()?.path, Page, params };
}

async function load(route: Route): Promise<OpenPage['Page']> {
  try {
    const module = await route.load();
    await loadCatalogues();
    return module.default;
  } catch (error) {
    console.error(error);
    return 'failed';
  }
}
