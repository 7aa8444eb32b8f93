/** Connects to the room in the address while its page is still loading, since a socket takes two round trips to open. */
import { RECOVERY_FRAGMENT, seatIn } from './seats.js';
import { SocketSession } from './socket-session.js';

/** If no page has taken the session by then, none will, and the opponent should not be told that the player is there. */
const GIVE_UP_MS = 15_000;

let ahead: { readonly session: SocketSession; readonly token: string | undefined } | null = null;

function drop(): void {
  ahead?.session.close();
  ahead = null;
}

export function connectAhead(id: string): void {
  const linked = location.hash.startsWith(RECOVERY_FRAGMENT)
    ? location.hash.slice(RECOVERY_FRAGMENT.length)
    : undefined;
  // A private link replaces a seat that is held here only once the page has checked it.
  const token = seatIn(id)?.token ?? linked;
  ahead = { session: new SocketSession(id, token), token };
  setTimeout(drop, GIVE_UP_MS);
}

/** The session that was opened ahead if it is the one wanted, or else a new one. */
export function openSession(id: string, token: string | undefined): SocketSession {
  const taken = ahead?.session.id === id && ahead.token === token ? ahead.session : null;
  if (taken) ahead = null;
  drop();
  return taken ?? new SocketSession(id, token);
}
