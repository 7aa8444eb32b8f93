import { useEffect } from 'preact/hooks';

export const SITE_NAME = 'El rey oculto';

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · ${SITE_NAME}` : SITE_NAME;
  }, [title]);
}
