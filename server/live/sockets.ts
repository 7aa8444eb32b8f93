import type { Server, Socket } from 'socket.io';
import type { ServerEvents, Viewer } from '../../shared/protocol/index.js';
import type { SealedRoom } from '../../shared/room/view.js';

export interface SocketData {
  gameId: string;
  viewer: Viewer;
  /** What opens its seat; null for a spectator. */
  token: string | null;
  /** For a seat, its player on connecting; for a spectator, the player whose key it showed. */
  player: { readonly id: string; readonly keyVersion: number } | undefined;
  /** The room as the handshake read it; dropped once the socket has joined its audience. */
  admitted: SealedRoom | null;
  /** Its two buckets; see `spend`. */
  commandsFullAt: number;
  chatFullAt: number;
}

/** What clients send is unknown until zod has parsed it. */
type Unchecked = Record<string, (...args: unknown[]) => void>;

export type GameServer = Server<Unchecked, ServerEvents, Record<string, never>, SocketData>;
export type GameSocket = Socket<Unchecked, ServerEvents, Record<string, never>, SocketData>;
