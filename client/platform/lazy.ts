import { useEffect, useState } from 'preact/hooks';
import { loadCatalogues } from './language.js';

/** Fetches a module and its catalogues when the component first appears. Null until they have arrived. */
export function useModule<Module extends object>(load: () => Promise<Module>): Module | 'failed' | null {
  const [module, setModule] = useState<Module | 'failed' | null>(null);
  useEffect(() => {
    load()
      .then(async (loaded) => {
        await loadCatalogues();
        setModule(loaded);
      })
      .catch(() => setModule('failed'));
  }, []);
  return module;
}

/** False until the component has been painted once, for parts that would hold the rest up. */
export function useAfterPaint(): boolean {
  const [painted, setPainted] = useState(document.hidden);
  useEffect(() => {
    const timer = setTimeout(() => setPainted(true));
    return () => clearTimeout(timer);
  }, []);
  return painted;
}
