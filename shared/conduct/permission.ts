/** May this player do this? Every door asks here. */
import { refuse, type Refused } from '../common/outcome.js';
import type { ErrorCode } from '../protocol/index.js';

/**
 * `play` is taking a seat by a link, or agreeing to its rematch. `meet` is anything that seeks out strangers: listing a
 * game, or joining a listed one. `list-event` puts a tournament before every visitor.
 */
export type Deed = 'play' | 'meet' | 'list-event' | 'chat' | 'report' | 'moderate';

export interface Standing {
  readonly banned: boolean;
  readonly moderator: boolean;
  readonly trusted: boolean;
}

export interface Asker {
  /** Undefined for a guest, who has no player. */
  readonly standing: Standing | undefined;
  /** Whether they and the other player concerned have a block between them, in either direction. */
  readonly blocked: boolean;
}

/** Null if they may. `contact` is how to reach the host. */
export function refusalOf(deed: Deed, { standing, blocked }: Asker, contact?: string): Refused<ErrorCode> | null {
  if (deed === 'moderate') {
    return standing?.moderator && !standing.banned ? null : refuse('not-moderator', 'only a moderator can do this');
  }
  if (standing?.banned && deed !== 'play') {
    return refuse('banned', `the host has banned this player${contact ? `; write to ${contact}` : ''}`);
  }
  if (deed === 'list-event' && !standing?.trusted && !standing?.moderator)
    return refuse('not-trusted', 'only a moderator, or a player with games on three days, can list an event');
  return blocked ? refuse('blocked', 'one of these two players has blocked the other') : null;
}
