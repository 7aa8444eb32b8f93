import type { Standing } from '../../shared/conduct/permission.js';
import { TRUST } from '../../shared/conduct/trust.js';
import type { HostPlayer } from '../../shared/protocol/index.js';
import type { PlayerRow } from './schema.js';

export const standingOf = ({ banned_at, moderator, trust }: PlayerRow): Standing => ({
  banned: banned_at !== null,
  moderator: moderator === 1,
  trusted: trust >= TRUST.full,
});

/** A player as moderators see them. */
export const hostPlayerOf = (row: PlayerRow): HostPlayer => ({
  id: row.id,
  name: row.name,
  rating: { value: Math.round(row.rating), games: row.rated_games },
  trust: row.trust,
  banned: standingOf(row).banned,
  moderator: standingOf(row).moderator,
  gone: row.retired_at !== null,
});
