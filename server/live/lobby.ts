import { arrangeLobby, LOBBY_SIZE } from '../../shared/conduct/lobby-order.js';
import { bySide, SIDES } from '../../shared/rules/index.js';
import type { Lobby } from '../../shared/protocol/index.js';
import type { Cluster } from './cluster.js';
import { shownName } from '../../shared/room/view.js';
import type { Audience } from './audience.js';
import type { Audiences } from './audiences.js';
import type { TimeOfDay } from '../games/time-of-day.js';
import { publicName } from '../conduct/names.js';
import { LISTER_GROUPS, type GameIndex } from '../store/game-index.js';
import type { PeopleTable } from '../store/people.js';
import type { PlayerTable } from '../store/players.js';

/** A game that no player has been at for this long leaves the lobby, until one comes back. */
export const DESERTED_MS = 10 * 60_000;

/** How often the store is told that a player is still there, in case this node dies before they leave. */
const STILL_THERE_MS = 60_000;

const precedence = ({ room }: Audience): number => Number(room.phase === 'waiting') - 2 * Number(room.surplus);

/** The listed games that are neither over nor deserted. */
export class Listings {
  private readonly notedAt = new WeakMap<Audience, number>();

  constructor(
    private readonly index: GameIndex,
    private readonly players: PlayerTable,
    private readonly people: PeopleTable,
    private readonly audiences: Audiences,
    private readonly cluster: Cluster | null,
    private readonly time: Pick<TimeOfDay, 'now' | 'steady'>,
  ) {}

  async read(): Promise<Lobby> {
    const here = this.audiences
      .listed()
      .filter(({ hasPlayer }) => hasPlayer)
      .sort((a, b) => precedence(b) - precedence(a) || b.room.createdAt - a.room.createdAt)
      .slice(0, 2 * LOBBY_SIZE)
      .map(({ room }) => room.id);
    const elsewhere = (await this.cluster?.listedElsewhere(2 * LOBBY_SIZE)) ?? [];
    const online = new Set([...here, ...elsewhere, ...(await this.people.standingSeeks(this.time.now()))]);
    const all = await this.index.listedAmong([...online]);
    for (const group of LISTER_GROUPS) {
      all.push(...(await this.index.challenges(LOBBY_SIZE, group)));
      all.push(...(await this.index.listed(LOBBY_SIZE, this.time.now() - DESERTED_MS, group)));
    }
    const candidates = [...new Map(all.map((listing) => [listing.id, listing])).values()].map(
      ({ surplus, ...listing }) => {
        const players = bySide((side) => {
          const player = listing.players[side];
          return player && { ...player, name: publicName(shownName(player.name)) };
        });
        return { entry: { ...listing, players, online: online.has(listing.id) }, surplus: surplus === true };
      },
    );
    const ids = new Set(all.flatMap(({ players }) => SIDES.flatMap((side) => players[side]?.id ?? [])));
    return { games: arrangeLobby(candidates, await this.players.listers([...ids])) };
  }

  /** Tells the store which listed games have had a player on this node since it was last told. */
  async noteAttendance(): Promise<void> {
    const now = this.time.steady();
    const attended = this.audiences.listed().filter((audience) => {
      const notedAt = this.notedAt.get(audience) ?? -Infinity;
      return audience.hasPlayer ? now - notedAt >= STILL_THERE_MS : audience.playerLeftAt > notedAt;
    });
    await this.index.attend(
      attended.map(({ room }) => room.id),
      this.time.now(),
    );
    for (const audience of attended) this.notedAt.set(audience, now);
  }
}
