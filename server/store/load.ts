/** From stored changes to a room. */
import type { Change } from '../../shared/room/events.js';
import { evolve } from '../../shared/room/evolve.js';
import type { Room } from '../../shared/room/room.js';
import { isDeleted, readChanges } from './event-log.js';
import { GameFailure } from '../platform/errors.js';
import type { Db } from './schema.js';

/** Throws `GameFailure` for a change that doesn't fit the game, which only damage can cause. */
export function replayChanges(id: string, room: Room | null, changes: readonly Change[]): Room | null {
  for (const change of changes) {
    try {
      room = evolve(id, room, change);
    } catch {
      // The error's own message might name a card.
      throw new GameFailure(`its change ${change.seq} is damaged`);
    }
  }
  return room;
}

/** A whole game, for a command; null if it was deleted. Rejects with `GameFailure` if it is damaged. */
export async function loadGame(db: Db, id: string): Promise<{ room: Room; changes: Change[] } | null> {
  const changes = await readChanges(db, id);
  if (isDeleted(changes)) return null;
  const room = replayChanges(id, null, changes);
  if (!room) throw new GameFailure('its changes are missing');
  return { room, changes };
}
