import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { navigate, page } from '../platform/router.js';
import { siteUrl } from '../platform/urls.js';
import { CREST } from '../../shared/art/emblems.js';
import { common } from '../content/locales/common/index.js';
import { Drawing } from './Drawing.js';

/** A link to a path of this site, followed without a reload. */
export function Link({ to, ...props }: { to: string; class?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return (
    <a {...props} href={siteUrl(to)} aria-current={page.value?.path === to ? 'page' : undefined} onClick={follow} />
  );
}

export const SITE_NAME = 'El rey oculto';

export function useTitle(title: string | null): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${SITE_NAME}` : SITE_NAME;
  }, [title]);
}

/** Stands in for a page that is missing or failed to load. */
export function DeadEnd({ title, text }: { title: string; text?: string }) {
  useTitle(title);
  return (
    <div class="dead-end">
      <Drawing art={CREST} />
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      <Link to="/" class="button primary">
        {common('page.home')}
      </Link>
    </div>
  );
}
