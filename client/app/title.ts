import { useLayoutEffect } from 'preact/hooks';

export const SITE_NAME = 'El rey oculto';

export function useTitle(title: string | null): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${SITE_NAME}` : SITE_NAME;
  }, [title]);
}
