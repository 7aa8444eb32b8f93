/** What the rest of the server may do with games. Rooms hold secrets and stay in this folder; they leave it sealed. */
import { EventEmitter } from 'node:events';
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import type { Ack, CommandName, ErrorCode, JoinRequest, Payload } from '../../shared/protocol/index.js';
import type { SeatGrant } from '../../shared/protocol/index.js';
import { OK, type Command, type CommandOf, type Instructions, type ThrowSource } from '../../shared/room/commands.js';
import type { SeatPlayer, Settings } from '../../shared/room/events.js';
import type { Room } from '../../shared/room/room.js';
import { SealedRoom } from '../../shared/room/view.js';
import { opponent, type Side } from '../../shared/rules/index.js';
import type { EventLog } from '../store/event-log.js';
import { loadGame } from '../store/load.js';
import type { Db } from '../store/schema.js';
import { openFixture, type TournamentGame } from './fixtures.js';
import type { Hindrances } from './hindrances.js';
import { Rooms, type Origin } from './rooms.js';
import { Seating, type Credentials, type Identity, type NewGame, type PlayerDirectory, type Visit } from './seating.js';
import { newGameId, type RandomSource } from './keys.js';
import { computerChoice, fairThrows, hashToken, newChoice, newRoomSecrets, rematchToken } from './secrets.js';
import type { ServiceTime } from './service-time.js';
import type { TimeOfDay } from './time-of-day.js';

export type { Identity, SeatPlayer, TournamentGame };

interface Parts {
  readonly eventLog: EventLog;
  readonly serviceTime: ServiceTime;
  readonly timeOfDay: TimeOfDay;
  readonly hindrances: Hindrances;
  readonly players: PlayerDirectory;
  /** False turns chat off in every game. */
  readonly chat?: boolean;
  readonly throws?: ThrowSource | undefined;
}

export type { NewGame };

type Answer<T> = Promise<Outcome<T, ErrorCode>>;

type PlayerCommand = Exclude<CommandName, 'chat' | 'ping'>;

/** The player whom a command comes from, and what the server has measured of them. */
export interface CommandSender {
  readonly gameId: string;
  readonly side: Side;
  /** Null for the computer. */
  readonly token: string | null;
  readonly lag: number;
  readonly opponentGoneFor: number;
}

/** Draws whatever randomness a command needs, so that deciding it is pure. */
const COMMANDS: { [Name in PlayerCommand]: (payload: Payload<Name>, sender: CommandSender) => Command } = {
  choose: ({ card, salt }, { gameId, side }) => ({ type: 'choose', side, choice: newChoice(gameId, side, card, salt) }),
  move: ({ ply, move }, { side, lag }) => ({ type: 'move', side, ply, move, lag }),
  resign: (_, { side }) => ({ type: 'resign', side }),
  abort: (_, { side }) => ({ type: 'abort', side }),
  claim: (_, { side, opponentGoneFor }) => ({ type: 'claim', side, opponentGoneFor }),
  draw: ({ action }, { side }) => ({ type: 'draw', side, action }),
  rematch({ action }, { side, token }) {
    const next = { id: newGameId(), secrets: newRoomSecrets() };
    if (token !== null) return { type: 'rematch', side, action, tokenHash: hashToken(rematchToken(token)), next };
    const choice = computerChoice(next.id, opponent(side));
    return { type: 'rematch', side, action, tokenHash: null, next: { ...next, choice } };
  },
};

/** Emits `change` once a change is stored, never before. Methods reject with `StoreFailure` when the store fails. */
export class Games extends EventEmitter<{ change: [room: SealedRoom, origin: Origin]; deleted: [id: string] }> {
  readonly #rooms: Rooms;
  readonly #seating: Seating;
  readonly #players: PlayerDirectory;
  readonly #serviceTime: ServiceTime;
  readonly #chat: boolean;

  private constructor({
    eventLog,
    serviceTime,
    timeOfDay,
    hindrances,
    players,
    chat = true,
    throws = fairThrows,
  }: Parts) {
    super();
    this.#rooms = new Rooms(eventLog, serviceTime, timeOfDay, hindrances, throws, {
      onChange: (room, origin) => this.emit('change', this.seal(room), origin),
      onDeleted: (id) => this.emit('deleted', id),
    });
    this.#seating = new Seating(this.#rooms, players);
    this.#players = players;
    this.#serviceTime = serviceTime;
    this.#chat = chat;
  }

  /** Only the wiring gets `rooms`, for the periodic tasks of this folder. */
  static open(parts: Parts): { games: Games; rooms: Rooms } {
    const games = new Games(parts);
    return { games, rooms: games.#rooms };
  }

  create(options: NewGame, player?: Identity, random?: RandomSource): Answer<SeatGrant> {
    return this.#seating.create(options, player, random);
  }

  join(id: string, request: JoinRequest, player?: Identity): Answer<SeatGrant> {
    return this.#seating.join(id, request, player);
  }

  rematchSeat(id: string, credentials: Credentials): Answer<SeatGrant> {
    return this.#seating.rematchSeat(id, credentials);
  }

  adopt(id: string, token: string, player: Identity): Answer<SeatGrant> {
    return this.#seating.adopt(id, token, player);
  }

  async openFixture(game: TournamentGame): Promise<void> {
    const { white, black } = game.seats;
    const repeated = await this.isRepeated(game.settings, white.player, black.player);
    await openFixture(this.#rooms, this.#serviceTime, game, repeated);
  }

  async decline(id: string, playerId: string): Answer<object> {
    const outcome = await this.#rooms.run(id, { type: 'decline', playerId });
    return outcome.ok ? accept({}) : outcome;
  }

  /** For a game in which load has cut the computer's search short. */
  async unrate(id: string): Promise<void> {
    await this.#rooms.run(id, { type: 'hurry' });
  }

  async renameSeat(id: string, playerId: string, name: string | null): Promise<void> {
    await this.#rooms.run(id, { type: 'rename', playerId, name });
    this.#rooms.evict(id);
  }

  /** Brings a tournament game into line with its tournament. */
  async arbitrate(id: string, instructions: Instructions): Promise<void> {
    // A game with no clock has no use for service time until its count.
    if (instructions.count) await this.#serviceTime.confirm();
    await this.#rooms.run(id, { type: 'arbitrate', ...instructions });
  }

  /** Takes a seat from a player, resigning any game in play unless `heir` gets it. Returns the seat's player afterwards. */
  async releaseSeat(
    id: string,
    side: Side,
    playerId: string,
    heir: SeatPlayer | undefined,
  ): Promise<string | undefined> {
    const after = await this.#rooms.run(id, { type: 'release', playerId, heir });
    this.#rooms.evict(id);
    return after.ok ? after.value.seats[side]?.player?.id : undefined;
  }

  async read(id: string): Answer<SealedRoom> {
    const found = await this.#rooms.read(id);
    return found.ok ? accept(this.seal(found.value)) : found;
  }

  /** Like `read`, but the room doesn't stay in memory for it. */
  readOnce(id: string): Answer<SealedRoom> {
    return this.read(id).finally(() => this.#rooms.evict(id));
  }

  /** Reads a room, and says who the holder of a token or a key is in it. */
  async visit(id: string, credentials: Credentials): Answer<Visit<SealedRoom>> {
    const visited = await this.#seating.visit(id, credentials);
    return visited.ok ? accept({ ...visited.value, room: this.seal(visited.value.room) }) : visited;
  }

  async send<Name extends PlayerCommand>(name: Name, payload: Payload<Name>, sender: CommandSender): Promise<Ack> {
    const { gameId } = sender;
    const command = COMMANDS[name](payload, sender);
    const checked = command.type === 'rematch' ? await this.checkRematch(gameId, command) : accept(command);
    const outcome = checked.ok ? await this.#rooms.run(gameId, checked.value) : checked;
    return outcome.ok ? OK : outcome;
  }

  private seal(room: Room): SealedRoom {
    return new SealedRoom(room, this.#chat);
  }

  private async isRepeated({ rated }: Settings, one?: SeatPlayer, other?: SeatPlayer): Promise<boolean> {
    return Boolean(rated && one && other && (await this.#players.haveMetTooOften(one.id, other.id)));
  }

  /** A rematch is a new game, so its players are taken as they are now, and must both still be allowed it. */
  private async checkRematch(id: string, command: CommandOf<'rematch'>): Answer<Command> {
    const found = await this.#rooms.read(id);
    if (!found.ok || command.action === 'decline' || found.value.rematchId) return accept(command);
    const { seats, settings } = found.value;
    const [own, other] = [seats[command.side]?.player?.id, seats[opponent(command.side)]?.player?.id];
    const refusal = await this.#players.refusal(settings.listed ? 'meet' : 'play', own, other);
    if (refusal) return refusal;
    if (settings.listed && (await this.#players.refusal('meet', other)))
      return refuse('no-offer', "your opponent can't play a listed game");
    const lookUp = async (side: Side) => {
      const player = seats[side]?.player;
      return player && this.#players.lookUp(player.id);
    };
    const players = { white: await lookUp('white'), black: await lookUp('black') };
    return accept({ ...command, players, repeated: await this.isRepeated(settings, players.white, players.black) });
  }

  /** Keeps a room in memory until `release`, and returns its latest state if that is there already. */
  hold(id: string): SealedRoom | null {
    const room = this.#rooms.hold(id);
    return room && this.seal(room);
  }

  release(id: string): void {
    this.#rooms.release(id);
  }
}

/** A stored game, for a command that runs without a server; null if it was deleted. */
export async function loadSealed(db: Db, id: string): Promise<SealedRoom | null> {
  const game = await loadGame(db, id);
  return game && new SealedRoom(game.room);
}
