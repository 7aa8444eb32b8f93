import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import { DAY_MS, type ErrorCode, type Leaders, type Me, type PlayerKey } from '../../shared/protocol/index.js';
import type { Identity, SeatPlayer } from '../games/games.js';
import { hashKey, newPlayerId, newPlayerKey, normalizeKey } from '../games/keys.js';
import type { Job } from '../store/outbox.js';
import type { PlayerRow, PlayerTable } from '../store/players.js';
import { ESTABLISHED_DEVIATION, ratingAt, UNRATED } from './ratings.js';

export const BAD_KEY = refuse('bad-key', 'there is no player with this key');

/** For this long after a key is replaced, each node looks for sockets that the old one opened. */
export const KEY_CHANGE_MS = 5 * 60_000;

const LEADERS = 20;
const ACTIVE_MS = 30 * DAY_MS;
const LEADERS_KEPT_MS = 10_000;

/** Someone who has shown a player's key. */
export interface Player extends Identity {
  readonly row: PlayerRow;
}

/** A player is a secret key, of which the store has only a hash. */
export class Players {
  private leaders: { readonly at: number; readonly table: Leaders } | undefined;

  constructor(
    private readonly table: PlayerTable,
    private readonly now: () => number,
  ) {}

  async create(name = ''): Promise<PlayerKey> {
    const player = { id: newPlayerId(), name: name || null };
    const key = newPlayerKey();
    await this.table.add({ ...player, ...UNRATED, key_hash: hashKey(key), key_version: 1, key_changed_at: null });
    return { ...player, key };
  }

  /** The key may be as a person would copy it from paper. */
  async identify(typed: string): Promise<Outcome<Player, ErrorCode>> {
    const key = normalizeKey(typed);
    const row = await this.table.find('key_hash', hashKey(key));
    return row ? accept({ key, name: row.name, seat: this.forSeat(row), row }) : BAD_KEY;
  }

  /** For a key that may be missing or have lapsed, as a cookie's. */
  async recognize(key: string | undefined): Promise<Player | undefined> {
    const found = key === undefined ? undefined : await this.identify(key);
    return found?.ok ? found.value : undefined;
  }

  /** A player as a seat taken now would hold them. */
  async lookUp(id: string): Promise<SeatPlayer | undefined> {
    const row = await this.table.find('id', id);
    return row && this.forSeat(row);
  }

  describe(row: PlayerRow): Me {
    return { id: row.id, name: row.name, rating: ratingAt(row, this.now()) };
  }

  async rename({ row }: Player, name: string): Promise<Me> {
    await this.table.rename(row.id, name || null);
    return this.describe({ ...row, name: name || null });
  }

  /** The old key and all tokens given out before stop working. `job` is stored in the same transaction. */
  async replaceKey({ row }: Player, job?: Job): Promise<Outcome<PlayerKey, ErrorCode>> {
    const key = newPlayerKey();
    const replaced = await this.table.replaceKey(row, hashKey(key), this.now(), job);
    return replaced ? accept({ id: row.id, name: row.name, key }) : BAD_KEY;
  }

  /** The highest established ratings among those who have lately played a rated game. */
  async leading(): Promise<Leaders> {
    const now = this.now();
    if (this.leaders && Math.abs(now - this.leaders.at) < LEADERS_KEPT_MS) return this.leaders.table;
    const rows = await this.table.leaders(LEADERS, ESTABLISHED_DEVIATION, now - ACTIVE_MS);
    const players = rows.map((row) => this.describe(row)).filter(({ rating }) => !rating.provisional);
    return (this.leaders = { at: now, table: { players } }).table;
  }

  async erase(id: string, heir: string | null): Promise<void> {
    await this.table.erase(id, heir, { ...UNRATED, name: null });
    this.leaders = undefined;
  }

  private forSeat(row: PlayerRow): SeatPlayer {
    const { value, provisional } = ratingAt(row, this.now());
    return { id: row.id, keyVersion: row.key_version, rating: { value: Math.round(value), provisional } };
  }
}
