import type { ComponentChildren } from 'preact';
import { navigate, page } from '../platform/router.js';
import { siteUrl } from '../platform/urls.js';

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
