import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import { DAY_MS, type ErrorCode, type Leaders, type Me, type PlayerKey } from '../../shared/protocol/index.js';
import { publicName } from '../conduct/names.js';
import type { Identity, SeatPlayer } from '../games/games.js';
import { hashKey, newPlayerId, newPlayerKey, normalizeKey, type RandomSource } from '../games/keys.js';
import type { PlayerTable } from '../store/players.js';
import { UNRATED } from '../store/ratings.js';
import { dayOf } from '../store/results.js';
import { mergedKeyHash } from '../store/retirement.js';
import type { PlayerRow } from '../store/schema.js';
import { standingOf } from '../store/standing.js';
import { isBetterFounded, ratingAt } from './ratings.js';

export const BAD_KEY = refuse('bad-key', 'there is no player with this key');

/** For this long after a key is replaced, each node looks for sockets that the old one opened. */
export const KEY_CHANGE_MS = 5 * 60_000;

const LEADERS = 20;
const ACTIVE_MS = 30 * DAY_MS;
const LEADERS_KEPT_MS = 1000;

/** Someone who has shown a player's key. */
export interface Player extends Identity {
  readonly row: PlayerRow;
}

/** A player is a secret key, of which the store has only a hash. */
export class Players {
  private leaders: { readonly at: number; readonly table: Leaders } | undefined;

  private readonly arrivals = new Set<string>();

  constructor(
    private readonly table: PlayerTable,
    private readonly now: () => number,
  ) {}

  /** The same `random` gives the same player. */
  async create(name: string | undefined, random: RandomSource): Promise<PlayerKey> {
    const player = { id: newPlayerId(random), name: name?.length ? name : null };
    const key = newPlayerKey(random);
    await this.table.add(
      { ...player, ...UNRATED, key_hash: hashKey(key), key_version: 1, key_changed_at: null },
      this.now(),
    );
    return { ...player, key };
  }

  /** The key may be as a person would copy it from paper. */
  async identify(typed: string): Promise<Outcome<Player, ErrorCode>> {
    const key = normalizeKey(typed);
    const row = await this.table.find('key_hash', hashKey(key));
    if (row && row.seen_day < dayOf(this.now())) this.arrivals.add(row.id);
    return row ? accept({ key, name: row.name, seat: this.forSeat(row), row }) : BAD_KEY;
  }

  /** The player of the first of these keys that works. A cookie's may have lapsed, or be another server's. */
  async recognize(keys: readonly string[] = []): Promise<Player | undefined> {
    for (const key of keys) {
      const found = await this.identify(key);
      if (found.ok) return found.value;
    }
    return undefined;
  }

  /** A player as a seat taken now would hold them. */
  async lookUp(id: string): Promise<SeatPlayer | undefined> {
    const row = await this.table.find('id', id);
    return row && this.forSeat(row);
  }

  /** The player who is to have a merged player's seats. */
  async heirOf(id: string): Promise<SeatPlayer | undefined> {
    const heir = (await this.table.find('id', id))?.heir;
    return heir ? this.lookUp(heir) : undefined;
  }

  /** Whether a key was that of a player who has been merged into `heir`. */
  async wasMerged(typed: string, heir: Player): Promise<boolean> {
    const row = await this.table.find('key_hash', mergedKeyHash(hashKey(normalizeKey(typed))));
    return row?.heir === heir.row.id;
  }

  describe(row: PlayerRow): Me {
    const { banned, moderator, trusted } = standingOf(row);
    const nameHidden = publicName(row.name) !== row.name;
    return {
      id: row.id,
      name: row.name,
      rating: ratingAt(row, this.now()),
      ...(banned && { banned }),
      ...(moderator && { moderator }),
      ...(trusted && { trusted }),
      ...(nameHidden && { nameHidden }),
      ...(row.refuses_challenges === 1 && { refusesChallenges: true }),
      ...(row.hides_online === 1 && { hidesOnline: true }),
      ...(row.wants_seeks === 1 && { wantsSeeks: true }),
    };
  }

  async rename({ row }: Player, name: string): Promise<Outcome<Me, ErrorCode>> {
    const renamed = await this.table.rename(row, name || null);
    return renamed ? accept(this.describe({ ...row, name: name || null })) : BAD_KEY;
  }

  /** Gives a player a new key. The old one and all tokens given out before stop working. */
  async replaceKey({ row }: Player, key: string): Promise<void> {
    await this.table.replaceKey(row, hashKey(key), this.now());
  }

  /** See `retire` in the store. The heir keeps the better-founded of the two ratings. */
  async retire(player: Player, heir: Player | undefined): Promise<string[] | null> {
    const now = this.now();
    const hasBetterRating = (row: PlayerRow, heirRow: PlayerRow) => isBetterFounded(row, heirRow, now);
    const retired = await this.table.retire({ player: player.row, heir: heir?.row, now, hasBetterRating });
    this.forgetLeaders();
    return retired;
  }

  /** The highest ratings among the experienced who have lately played a rated game. Provisional ones come last. */
  async leading(): Promise<Leaders> {
    const now = this.now();
    if (this.leaders && Math.abs(now - this.leaders.at) < LEADERS_KEPT_MS) return this.leaders.table;
    const players = (await this.table.leaders(5 * LEADERS, now - ACTIVE_MS))
      .map((row) => ({ id: row.id, name: publicName(row.name), rating: ratingAt(row, now) }))
      .sort((a, b) => Number(a.rating.provisional) - Number(b.rating.provisional))
      .slice(0, LEADERS);
    return (this.leaders = { at: now, table: { players } }).table;
  }

  forgetLeaders(): void {
    this.leaders = undefined;
  }

  /** Returns the players who have come today for the first time, since it was last asked. */
  takeArrivals(): string[] {
    const ids = [...this.arrivals];
    this.arrivals.clear();
    return ids;
  }

  private forSeat(row: PlayerRow): SeatPlayer {
    const { value, deviation, provisional } = ratingAt(row, this.now());
    const rating = { value: Math.round(value), provisional };
    return { id: row.id, keyVersion: row.key_version, rating, strength: { rating: value, deviation } };
  }
}
