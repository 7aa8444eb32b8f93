import { useEffect, useState } from 'preact/hooks';
import type { ServerEvents, View } from '../../shared/protocol/index.js';
import { Connection } from './connection.js';

export interface LatestView {
  readonly view: View;
  /** By `performance.now`. The view's clocks count from then. */
  readonly receivedAt: number;
  /** False from when the connection drops, or is given up, until the next view. */
  readonly current: boolean;
}

/** Follows a game, read-only, for as long as `active` holds. `watch` sets the player's cookie aside. */
export function useLatestView(id: string, token?: string, { active = true, watch = false } = {}): LatestView | null {
  const [latest, setLatest] = useState<LatestView | null>(null);

  useEffect(() => {
    if (!active) return undefined;
    const connection = new Connection<ServerEvents>('/', { gameId: id, token, watch });
    connection.socket.on('view', (view) => setLatest({ view, receivedAt: performance.now(), current: true }));
    const stop = connection.state.subscribe((state) => {
      if (state !== 'open') setLatest((old) => old && { ...old, current: false });
    });
    return () => {
      stop();
      connection.close();
    };
  }, [id, token, active, watch]);

  return latest?.view.id === id ? latest : null;
}
