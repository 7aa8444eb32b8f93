/** Finds out who could not move because of the service, so that they get that time back. */
import { flagsAt } from '../../shared/room/ending.js';
import { waitsFor, type Room } from '../../shared/room/room.js';
import type { Hindrance } from '../../shared/room/upkeep.js';
import { SIDES } from '../../shared/rules/index.js';
import type { Refusal, RefusedGames } from '../store/refused-games.js';
import { LOST_MS, type Roster, type ServedSeat } from '../store/roster.js';

/** A lost node's players get their time back until they reconnect, but no more than this. */
export const MAX_REFUND_MS = 30_000;

/** Each round of refunds is a write for every game whose player is still away. */
const ROUND_MS = 1000;

const hindranceOf = ({ side, servedTo }: ServedSeat, time: number): Hindrance => ({
  side,
  from: servedTo,
  to: Math.min(time, servedTo + MAX_REFUND_MS),
  doubt: LOST_MS,
});

export class Hindrances {
  private readonly refusals = new Map<string, Refusal>();
  private refundedAt = -Infinity;

  constructor(
    private readonly refusedGames: RefusedGames,
    /** Null unless there may be other nodes. */
    private readonly cluster: { readonly roster: Roster; readonly node: string } | null,
  ) {}

  /** Notes that the store refuses this game's writes while it takes others. */
  async noteRefusal({ id, version }: Room, time: number): Promise<void> {
    if (this.refusals.get(id)?.version === version) return;
    const refusal = { version, since: time };
    this.refusals.set(id, refusal);
    // If this is refused too, the note in memory still serves until a restart.
    await this.refusedGames.add(id, refusal).catch(() => undefined);
  }

  /** To be called at the start and at every sweep, to learn of the refusals that other processes have met. */
  async loadRefusals(): Promise<void> {
    const stored = await this.refusedGames.all();
    for (const [id, refusal] of stored) {
      if (refusal.version >= (this.refusals.get(id)?.version ?? 0)) this.refusals.set(id, refusal);
    }
    // A note of an earlier version does no harm, so its removal may fail.
    if (stored.size > 0) void this.refusedGames.dropSettled().catch(() => undefined);
  }

  /** The span in which the store has refused this game's next change. */
  byRefusal(room: Room, time: number): Hindrance[] {
    const refusal = this.refusals.get(room.id);
    if (refusal?.version !== room.version) return [];
    return SIDES.map((side) => ({ side, from: refusal.since, to: time, doubt: 0 }));
  }

  /**
   * For a room whose time seems to have run out. Null if it is too soon to say, because the node of the player who would
   * lose has neither reported since then nor been silent long enough to count as lost.
   */
  async beforeTimeout(room: Room, time: number, noticedAt: number): Promise<Hindrance[] | null> {
    const seats = (await this.cluster?.roster.seatsElsewhere(this.cluster.node, room.id)) ?? [];
    const awaited = seats.filter(({ side }) => waitsFor(room, side));
    const ranOutAt = Math.min(noticedAt, room.waitsUntil ?? flagsAt(room) ?? noticedAt);
    const silent = awaited.filter(({ servedTo }) => servedTo < ranOutAt);
    if (silent.some(({ servedTo }) => time - servedTo <= LOST_MS)) return null;
    return silent.map((seat) => hindranceOf(seat, time));
  }

  /** To be called at every sweep. Hands `refund` the games that have a player on a lost node. */
  async refundLostNodes(
    time: number,
    refund: (id: string, hindrances: Hindrance[]) => Promise<unknown>,
  ): Promise<void> {
    if (!this.cluster || time - this.refundedAt < ROUND_MS) return;
    this.refundedAt = time;
    const { roster } = this.cluster;
    const seats = await roster.seatsOnLostNodes(MAX_REFUND_MS + LOST_MS);
    if (seats.length === 0) return;
    const byGame = new Map<string, Hindrance[]>();
    for (const seat of seats) byGame.set(seat.gameId, [...(byGame.get(seat.gameId) ?? []), hindranceOf(seat, time)]);
    // A game that can't be written has its own refund, and must not keep the others' going.
    await Promise.allSettled([...byGame].map(([id, hindrances]) => refund(id, hindrances)));
    await roster.dropReconnected();
  }
}
