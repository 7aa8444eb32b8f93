/**
 * A player is retired by "Forget me", or by a merge into an heir. One transaction ends their key and all that only they
 * have, and stores a job that releases their seats and tournament places.
 *
 * A request that was under way may still try to store something of theirs. Such a write locks the player's row in its own
 * transaction, through `isRetired` or `releaseIfRetired`, so that it either comes before the retirement or knows of it.
 */
import { randomUUID } from 'node:crypto';
import { passBlocksOn } from './blocks.js';
import { addJobs, type Job } from './outbox.js';
import { passFactsOn } from './progress.js';
import { attempt } from './query.js';
import { ratingColumnsOf, UNRATED } from './ratings.js';
import { passReportsOn } from './reports.js';
import { passResultsOn } from './results.js';
import type { Db, PlayerRow } from './schema.js';

/** A message's row stays when its text goes, since a channel's messages are numbered by their rows. */
export const EMPTY_MESSAGE = { text: '""', name: null, key: null, player_id: null };

/** What a merged player's row has for a key. No key hashes to it, yet a repeat of the merge can be recognised by it. */
export const mergedKeyHash = (keyHash: string): string => `merged:${keyHash}`;

const releaseJob = (playerId: string): Job => ({
  id: `release:${playerId}:${randomUUID()}`,
  dueAt: 0,
  attempts: 0,
  task: { type: 'release', playerId },
});

/** Rows are always locked in the order of their ids, so that two transactions never wait for each other. */
const playersIn = (trx: Db, ids: readonly string[]) => trx.selectFrom('players').where('id', 'in', ids).orderBy('id');

async function retiredAmong(trx: Db, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await playersIn(trx, ids).select(['id', 'retired_at']).forKeyShare().execute();
  return rows.filter(({ retired_at }) => retired_at !== null).map(({ id }) => id);
}

/** For a write that can be refused. The answer holds until `trx` ends. */
export const isRetired = async (trx: Db, playerId: string): Promise<boolean> =>
  (await retiredAmong(trx, [playerId])).length > 0;

/** For a write that gives players a seat or a place: any who have been retired are released once more. */
export async function releaseIfRetired(trx: Db, playerIds: readonly string[]): Promise<void> {
  const retired = await retiredAmong(trx, playerIds);
  if (retired.length > 0) await addJobs(trx, retired.map(releaseJob));
}

export interface Retirement {
  /** As they were when their key was checked, like `heir`. */
  readonly player: PlayerRow;
  readonly heir: PlayerRow | undefined;
  readonly now: number;
  /** Whether the heir takes over the player's rating. */
  readonly hasBetterRating: (player: PlayerRow, heir: PlayerRow) => boolean;
}

/** Returns the player's id and the ids of all who were merged into them, or null if either key has ended meanwhile. */
export function retire(db: Db, retirement: Retirement): Promise<string[] | null> {
  return attempt(() => db.transaction().execute((trx) => retireIn(trx, retirement)));
}

async function retireIn(trx: Db, { now, hasBetterRating, ...shown }: Retirement): Promise<string[] | null> {
  const ids = shown.heir ? [shown.player.id, shown.heir.id] : [shown.player.id];
  const rows = await playersIn(trx, ids).selectAll().forUpdate().execute();
  const player = rows.find(({ key_hash }) => key_hash === shown.player.key_hash);
  const heir = rows.find(({ key_hash }) => key_hash === shown.heir?.key_hash);
  if (!player || (shown.heir && !heir)) return null;
  const { id } = player;

  const ratingPasses = heir && hasBetterRating(player, heir);
  if (ratingPasses) await trx.updateTable('players').set(ratingColumnsOf(player)).where('id', '=', heir.id).execute();
  await clearRatingHistory(trx, ratingPasses ? heir.id : id);
  if (heir) {
    const standing = {
      banned_at: heir.banned_at ?? player.banned_at,
      moderator: Math.max(heir.moderator, player.moderator),
      // Each keeps the privacy that they had asked for.
      refuses_challenges: Math.max(heir.refuses_challenges, player.refuses_challenges),
      hides_online: Math.max(heir.hides_online, player.hides_online),
      wants_seeks: Math.max(heir.wants_seeks, player.wants_seeks),
    };
    await trx.updateTable('players').set(standing).where('id', '=', heir.id).execute();
  }

  await trx
    .updateTable('players')
    .set({
      ...UNRATED,
      name: null,
      trust: 0,
      moderator: 0,
      wants_seeks: 0,
      key_hash: heir ? mergedKeyHash(player.key_hash) : `forgotten:${id}`,
      key_version: player.key_version + 1,
      key_changed_at: now,
      retired_at: now,
      heir: heir?.id ?? null,
    })
    .where('id', '=', id)
    .execute();
  const earlier = await trx
    .updateTable('players')
    .set({ heir: heir?.id ?? null })
    .where('heir', '=', id)
    .returning('id')
    .execute();

  await trx.deleteFrom('subscriptions').where('player_id', '=', id).execute();
  for (const passOn of [passFactsOn, passResultsOn, passBlocksOn, passReportsOn]) await passOn(trx, id, heir?.id);
  const retired = [id, ...earlier.map((row) => row.id)];
  if (!heir) await scrubLog(trx, retired);
  const owner = heir && { player_id: heir.id };
  await trx
    .updateTable('chat')
    .set(owner ?? EMPTY_MESSAGE)
    .where('player_id', '=', id)
    .execute();
  if (owner) await trx.updateTable('requests').set(owner).where('player_id', '=', id).execute();
  else await trx.deleteFrom('requests').where('player_id', '=', id).execute();

  await addJobs(trx, [releaseJob(id)]);
  return retired;
}

/** The moderators' log keeps a forgotten player's id, but no name that they had. */
async function scrubLog(trx: Db, playerIds: readonly string[]): Promise<void> {
  await trx.updateTable('host_log').set({ text: null, earlier: null }).where('subject', 'in', playerIds).execute();
}

/** Also in the seats that are still on their way to this player from an earlier merge. */
async function clearRatingHistory(trx: Db, playerId: string): Promise<void> {
  const owners = trx
    .selectFrom('players')
    .select('id')
    .where((row) => row.or([row('id', '=', playerId), row('heir', '=', playerId)]));
  const blank = { rating: null, rating_change: null, rated_number: null };
  await trx.updateTable('seats').set(blank).where('player_id', 'in', owners).execute();
  await trx.updateTable('results').set({ rating: null }).where('player_id', '=', playerId).execute();
}
