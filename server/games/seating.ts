/** Handing out seats, and knowing them again by a token or a player's key. */
import { randomInt } from 'node:crypto';
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import { MAX_CHALLENGES, type BotLevel, type CreateOptions, type ErrorCode } from '../../shared/protocol/index.js';
import type { JoinRequest, SeatGrant, Viewer } from '../../shared/protocol/index.js';
import type { RoomEvent, Seat, SeatPlayer, Settings } from '../../shared/room/events.js';
import { seatOf, seatOfPlayer, type Room } from '../../shared/room/room.js';
import { opponent, type Side } from '../../shared/rules/index.js';
import type { Doors } from '../conduct/doors.js';
import { publicName } from '../conduct/names.js';
import { GameFailure } from '../platform/errors.js';
import { Queue } from '../platform/queue.js';
import { freshRandom, newGameId, type RandomSource } from './keys.js';
import type { Rooms } from './rooms.js';
import { computerChoice, hashToken, newRoomSecrets, randomHex, rematchToken, tokenForKey } from './secrets.js';

type Granted = Outcome<SeatGrant, ErrorCode>;

/** Someone who has shown a player's key. */
export interface Identity {
  readonly key: string;
  readonly name: string | null;
  readonly seat: SeatPlayer;
}

export interface Credentials {
  readonly token?: string | undefined;
  readonly player?: Identity | undefined;
}

export interface Visit<R = Room> {
  readonly room: R;
  readonly viewer: Viewer;
  /** For a seat: the token that opened it, or the one that stands for the player's key in this game. */
  readonly token: string | null;
}

export interface PlayerDirectory {
  readonly lookUp: (id: string) => Promise<SeatPlayer | undefined>;
  readonly countChallenges: (id: string) => Promise<number>;
  readonly refusal: Doors['refusal'];
  /** Whether another game between two players would be one too many to rate. */
  readonly haveMetTooOften: (one: string, other: string) => Promise<boolean>;
}

/** An id may belong on a damaged page of the store, so others are tried. */
const MAX_IDS = 10;

const BAD_TOKEN = refuse('bad-token', 'the token is not for a seat in this game');

/** With `surplus`, the lobby gives the game less room. */
export type NewGame = CreateOptions & { readonly surplus?: boolean };

const seatFor = (token: string, name: string | undefined, player: Identity | undefined, settings: Settings): Seat => ({
  name: (settings.listed || settings.opponent ? publicName(name ?? player?.name) : (name ?? player?.name)) || null,
  tokenHash: hashToken(token),
  bot: null,
  ...(player && { player: player.seat }),
});

/** It commits first, so that the later salt, which settles the throws, is the player's. */
const seatComputer = (id: string, side: Side, bot: BotLevel): RoomEvent[] => [
  { type: 'seated', side, seat: { name: null, tokenHash: null, bot } },
  { type: 'chose', side, choice: computerChoice(id, side) },
];

/** A player's token follows from their key, so that a retry, a rematch or another device finds the same one. */
const tokenFor = (pepper: string, player: Identity): string => tokenForKey(pepper, `player:${player.key}`);

function grant(room: Room, token: string): Granted {
  const side = seatOf(room, hashToken(token));
  return side ? accept({ id: room.id, side, token }) : BAD_TOKEN;
}

export class Seating {
  private readonly challenges = new Queue();

  constructor(
    private readonly rooms: Rooms,
    private readonly players: PlayerDirectory,
  ) {}

  /** The same `random` gives the same game. */
  async create(options: NewGame, player?: Identity, random = freshRandom): Promise<Granted> {
    if (options.rated && !player) return refuse('bad-key', "a rated game needs a player's key");
    const refusal = options.listed && (await this.players.refusal('meet', player?.seat.id));
    if (refusal) return refusal;
    if (!player || !options.listed || !options.days || options.bot) return this.open(options, player, random);
    // One at a time, so that two requests can't both take the last place.
    return this.challenges.run(async () =>
      (await this.players.countChallenges(player.seat.id)) < MAX_CHALLENGES ||
      // A repeat needs no further place.
      (await this.rooms.read(newGameId(random))).ok
        ? this.open(options, player, random)
        : refuse('too-many-challenges', `a player may have ${MAX_CHALLENGES} listed slow games waiting at a time`),
    );
  }

  async join(id: string, { key, name }: JoinRequest, player?: Identity): Promise<Granted> {
    const found = await this.rooms.read(id);
    if (!found.ok) return found;
    const { pepper } = found.value.secrets;
    const token = player ? tokenFor(pepper, player) : key === undefined ? randomHex() : tokenForKey(pepper, key);
    // The first try may have come before the browser had its player.
    const earlier = key !== undefined && grant(found.value, tokenForKey(pepper, key));
    if (earlier && earlier.ok) return earlier;
    const { settings, seats } = found.value;
    const [guestId, hostId] = [player?.seat.id, (seats.white ?? seats.black)?.player?.id];
    // With no seat free, the room answers a repeat with its seat, and anyone else that it is full.
    const isOpen = !seats.white || !seats.black;
    const refusal = isOpen && (await this.players.refusal(settings.listed ? 'meet' : 'play', guestId, hostId));
    if (refusal) return refusal;
    const host = settings.rated && hostId ? await this.players.lookUp(hostId) : undefined;
    const repeated = host && guestId ? await this.players.haveMetTooOften(host.id, guestId) : false;
    const seat = seatFor(token, name, player, settings);
    const joined = await this.rooms.run(id, { type: 'join', seat, host, repeated });
    return joined.ok ? grant(joined.value, token) : joined;
  }

  /** With no token and no seat of the player's, the viewer is a spectator. A wrong token is refused. */
  async visit(id: string, { token, player }: Credentials): Promise<Outcome<Visit, ErrorCode>> {
    const found = await this.rooms.read(id);
    if (!found.ok) return found;
    const room = found.value;
    const byToken = token === undefined ? undefined : await this.sideOpenedBy(room, token);
    if (byToken && token) return accept({ room, viewer: byToken, token });
    const byKey = player && seatOfPlayer(room, player.seat.id);
    if (byKey) return accept({ room, viewer: byKey, token: tokenFor(room.secrets.pepper, player) });
    return token === undefined ? accept({ room, viewer: 'spectator', token: null }) : BAD_TOKEN;
  }

  /** A player's seat in the agreed rematch of a game. */
  async rematchSeat(id: string, credentials: Credentials): Promise<Granted> {
    const visited = await this.visit(id, credentials);
    if (!visited.ok) return visited;
    const { room, token } = visited.value;
    if (token === null) return refuse('not-a-player', 'only a player has a seat in the rematch');
    if (!room.rematchId) return refuse('no-offer', 'no rematch has been agreed');
    const next = await this.rooms.read(room.rematchId);
    if (!next.ok) return next;
    const granted = grant(next.value, rematchToken(token));
    if (granted.ok || !credentials.player) return granted;
    return refuse('bad-token', "the rematch was agreed with another token; the player's key opens its seat");
  }

  /** Makes a token's seat the player's. */
  async adopt(id: string, token: string, player: Identity): Promise<Granted> {
    const visited = await this.visit(id, { token });
    if (!visited.ok) return visited;
    const { viewer } = visited.value;
    if (viewer === 'spectator') return BAD_TOKEN;
    const adopted = await this.rooms.run(id, { type: 'adopt', side: viewer, player: player.seat });
    return adopted.ok ? grant(adopted.value, token) : adopted;
  }

  /** A token lapses when the seat's player replaces their key. */
  private async sideOpenedBy(room: Room, token: string): Promise<Side | undefined> {
    const side = seatOf(room, hashToken(token));
    const owner = side && room.seats[side]?.player;
    return !owner || (await this.players.lookUp(owner.id))?.keyVersion === owner.keyVersion ? side : undefined;
  }

  private async open(options: NewGame, player: Identity | undefined, random: RandomSource): Promise<Granted> {
    const { dice, clock: timeControl, listed, days, rated, bot, chat, surplus } = options;
    const settings = {
      dice,
      timeControl,
      listed,
      ...(days && { days }),
      ...(rated && { rated }),
      ...(!chat && { chat }),
      ...(surplus && { surplus }),
      ...(options.opponent && { opponent: options.opponent }),
    };
    // Whoever takes up a challenge can then move at once.
    const drawn = (listed && days && !bot) || randomInt(2) === 0 ? 'black' : 'white';
    const side = options.side === 'random' ? drawn : options.side;
    const guestToken = random('token').toString('hex');
    const tokenIn = (pepper: string) => (player ? tokenFor(pepper, player) : guestToken);
    for (let tries = 1; ; tries++) {
      const id = newGameId(random, tries);
      const secrets = newRoomSecrets();
      const events: RoomEvent[] = [
        { type: 'created', settings, secrets },
        { type: 'seated', side, seat: seatFor(tokenIn(secrets.pepper), options.name, player, settings) },
        ...(bot ? seatComputer(id, opponent(side), bot) : []),
      ];
      try {
        const created = await this.rooms.createOnce({ id, events });
        const found = created.ok ? created : await this.rooms.read(id);
        return found.ok ? grant(found.value, tokenIn(found.value.secrets.pepper)) : found;
      } catch (error) {
        if (!(error instanceof GameFailure) || tries === MAX_IDS) throw error;
      }
    }
  }
}
