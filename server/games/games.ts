/** What the rest of the server may do with games. Rooms hold secrets and stay in this folder; they leave it sealed. */
import { EventEmitter } from 'node:events';
import { accept, type Outcome } from '../../shared/common/outcome.js';
import type { Ack, CommandName, CreateOptions, ErrorCode, JoinRequest, Payload } from '../../shared/protocol/index.js';
import type { SeatGrant, Viewer } from '../../shared/protocol/index.js';
import { OK, type Command, type ThrowSource } from '../../shared/room/commands.js';
import { SealedRoom } from '../../shared/room/view.js';
import { opponent, type Side } from '../../shared/rules/index.js';
import type { EventLog } from '../store/event-log.js';
import { loadGame } from '../store/load.js';
import type { Db } from '../store/schema.js';
import { Rooms, type Origin } from './rooms.js';
import { createGame, joinGame, rematchSeat, visit } from './seating.js';
import {
  computerChoice,
  fairThrows,
  hashToken,
  newChoice,
  newGameId,
  newRoomSecrets,
  rematchToken,
} from './secrets.js';
import type { ServiceTime } from './service-time.js';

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

  private constructor(eventLog: EventLog, serviceTime: ServiceTime, throws: ThrowSource) {
    super();
    this.#rooms = new Rooms(eventLog, serviceTime, throws, {
      onChange: (room, origin) => this.emit('change', new SealedRoom(room), origin),
      onDeleted: (id) => this.emit('deleted', id),
    });
  }

  /** Only the wiring gets `rooms`, for the periodic tasks of this folder. */
  static open(eventLog: EventLog, serviceTime: ServiceTime, throws = fairThrows): { games: Games; rooms: Rooms } {
    const games = new Games(eventLog, serviceTime, throws);
    return { games, rooms: games.#rooms };
  }

  create(options: CreateOptions): Answer<SeatGrant> {
    return createGame(this.#rooms, options);
  }

  join(id: string, request: JoinRequest): Answer<SeatGrant> {
    return joinGame(this.#rooms, id, request);
  }

  rematchSeat(id: string, token: string | undefined): Answer<SeatGrant> {
    return rematchSeat(this.#rooms, id, token);
  }

  async read(id: string): Answer<SealedRoom> {
    const found = await this.#rooms.read(id);
    return found.ok ? accept(new SealedRoom(found.value)) : found;
  }

  /** Reads a room, and says who a token's holder is in it. */
  async visit(id: string, token: string | undefined): Answer<{ room: SealedRoom; viewer: Viewer }> {
    const visited = await visit(this.#rooms, id, token);
    return visited.ok ? accept({ room: new SealedRoom(visited.value.room), viewer: visited.value.viewer }) : visited;
  }

  async send<Name extends PlayerCommand>(name: Name, payload: Payload<Name>, sender: CommandSender): Promise<Ack> {
    const outcome = await this.#rooms.run(sender.gameId, COMMANDS[name](payload, sender));
    return outcome.ok ? OK : outcome;
  }

  /** Keeps a room in memory until `release`, and returns its latest state if that is there already. */
  hold(id: string): SealedRoom | null {
    const room = this.#rooms.hold(id);
    return room && new SealedRoom(room);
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
