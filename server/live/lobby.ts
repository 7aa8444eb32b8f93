import { bySide } from '../../shared/rules/index.js';
import type { Lobby, LobbyEntry } from '../../shared/protocol/index.js';
import type { Cluster } from './cluster.js';
import { shownName } from '../../shared/room/view.js';
import type { Audience } from './audience.js';
import type { Audiences } from './audiences.js';
import type { TimeOfDay } from '../games/time-of-day.js';
import type { GameIndex } from '../store/game-index.js';

const SHOWN = 50;

/** Open challenges leave room for live games. */
const CHALLENGES_SHOWN = 30;

/** A game that no player has been at for this long leaves the lobby, until one comes back. */
export const DESERTED_MS = 10 * 60_000;

/** How often the store is told that a player is still there, in case this node dies before they leave. */
const STILL_THERE_MS = 60_000;

const waitingFirst = ({ room }: Audience): number => Number(room.phase === 'waiting');

const rank = ({ online, phase, days }: LobbyEntry): number => {
  if (phase === 'waiting' && (online || days)) return online ? 0 : 1;
  return online ? 2 : 3;
};

/** The listed games that are neither over nor deserted. */
export class Listings {
  private readonly notedAt = new WeakMap<Audience, number>();

  constructor(
    private readonly index: GameIndex,
    private readonly audiences: Audiences,
    private readonly cluster: Cluster | null,
    private readonly time: Pick<TimeOfDay, 'now' | 'steady'>,
  ) {}

  /** Hosts who are waiting come first, then open challenges, then other games with a player connected. */
  async read(): Promise<Lobby> {
    const here = this.audiences
      .listed()
      .filter(({ hasPlayer }) => hasPlayer)
      .sort((a, b) => waitingFirst(b) - waitingFirst(a) || b.room.createdAt - a.room.createdAt)
      .slice(0, SHOWN)
      .map(({ room }) => room.id);
    const online = new Set([...here, ...((await this.cluster?.listedElsewhere(SHOWN)) ?? [])]);
    const connected = await this.index.listedAmong([...online]);
    const recent = connected.length < SHOWN ? await this.index.listed(SHOWN, this.time.now() - DESERTED_MS) : [];
    const all = [...connected, ...(await this.index.challenges(CHALLENGES_SHOWN)), ...recent];
    const games = [...new Map(all.map((listing) => [listing.id, listing])).values()].map((listing) => ({
      ...listing,
      players: bySide((side) => {
        const player = listing.players[side];
        return player && { ...player, name: shownName(player.name) };
      }),
      online: online.has(listing.id),
    }));
    return { games: games.sort((a, b) => rank(a) - rank(b)).slice(0, SHOWN) };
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
