/** Creating the games of a tournament. */
import type { RoomEvent, SeatPlayer, Settings } from '../../shared/room/events.js';
import { awaiting } from '../../shared/room/forfeits.js';
import { unrated } from '../../shared/room/seats.js';
import { SIDES, type BySide } from '../../shared/rules/index.js';
import type { Rooms } from './rooms.js';
import { newRoomSecrets } from './secrets.js';
import type { ServiceTime } from './service-time.js';

/** Its seats have no tokens: the players' keys open them. */
export interface TournamentGame {
  readonly id: string;
  readonly settings: Settings;
  readonly seats: BySide<{ readonly name: string | null; readonly player: SeatPlayer | undefined }>;
}

/** The id comes from the stored pairing, so of any number of tries, on any nodes, one creates the game. */
export async function openFixture(
  rooms: Rooms,
  serviceTime: ServiceTime,
  game: TournamentGame,
  repeated: boolean,
): Promise<void> {
  const { id, settings, seats } = game;
  await serviceTime.confirm();
  const events: RoomEvent[] = [
    { type: 'created', settings, secrets: newRoomSecrets() },
    ...SIDES.map((side): RoomEvent => {
      const { name, player } = seats[side];
      return { type: 'seated', side, seat: { name, tokenHash: null, bot: null, ...(player && { player }) } };
    }),
    ...unrated(repeated),
    ...awaiting(settings, [], serviceTime.time),
  ];
  await rooms.createOnce({ id, events });
}
