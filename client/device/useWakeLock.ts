import { useEffect } from 'preact/hooks';
import { tabVisible } from '../platform/visibility.js';

/** Keeps the screen on while players think, where the browser can. It can't on plain http. */
export function useWakeLock(wanted: boolean): void {
  const active = wanted && tabVisible.value && 'wakeLock' in navigator;
  useEffect(() => {
    if (!active) return undefined;
    const lock = navigator.wakeLock.request('screen').catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [active]);
}
