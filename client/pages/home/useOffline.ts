import { useEffect, useState } from 'preact/hooks';
import { online } from '../../platform/offline.js';
import type { LobbyState } from '../../session/useLobby.js';

/** A server that restarts is back sooner than this. */
const BLIP_MS = 3000;

/** Whether the server is out of reach. The lobby's socket tells, since a browser with no network may still reach its own machine. */
export function useOffline({ games, lost }: LobbyState): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    const timer = lost ? setTimeout(() => setLasting(true), BLIP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [lost]);
  if (games === null) return lost || !online.value;
  return lost && (lasting || !online.value);
}
