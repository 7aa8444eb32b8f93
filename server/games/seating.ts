/** Handing out seats, and knowing them again by their tokens. */
import { randomInt } from 'node:crypto';
import { accept, refuse, type Outcome } from '../../shared/common/outcome.js';
import type {
  BotLevel,
  CreateOptions,
  ErrorCode,
  JoinRequest,
  SeatGrant,
  Viewer,
} from '../../shared/protocol/index.js';
import { opponent, type Side } from '../../shared/rules/index.js';
import type { RoomEvent, Seat } from '../../shared/room/events.js';
import { seatOf, type Room } from '../../shared/room/room.js';
import type { Rooms } from './rooms.js';
import {
  computerChoice,
  hashToken,
  newGameId,
  newRoomSecrets,
  randomHex,
  rematchToken,
  tokenForKey,
} from './secrets.js';
import { GameFailure } from '../platform/errors.js';

type Granted = Outcome<SeatGrant, ErrorCode>;

export interface Visit {
  readonly room: Room;
  readonly viewer: Viewer;
}

/** An id may belong on a damaged page of the store, so others are tried. */
const MAX_IDS = 10;

const BAD_TOKEN = refuse('bad-token', 'the token is not for a seat in this game');

const seatFor = (token: string, name = ''): Seat => ({ name: name || null, tokenHash: hashToken(token), bot: null });

/** It commits first, so that the later salt, which settles the throws, is the player's. */
const seatComputer = (id: string, side: Side, bot: BotLevel): RoomEvent[] => [
  { type: 'seated', side, seat: { name: null, tokenHash: null, bot } },
  { type: 'chose', side, choice: computerChoice(id, side) },
];

function grant(room: Room, token: string): Granted {
  const side = seatOf(room, hashToken(token));
  return side ? accept({ id: room.id, side, token }) : BAD_TOKEN;
}

export async function createGame(rooms: Rooms, options: CreateOptions): Promise<Granted> {
  const token = randomHex();
  const side = options.side === 'random' ? (randomInt(2) === 0 ? 'white' : 'black') : options.side;
  const settings = { dice: options.dice, timeControl: options.clock, listed: options.listed };
  for (let tries = 1; ; tries++) {
    const id = newGameId();
    const events: RoomEvent[] = [
      { type: 'created', settings, secrets: newRoomSecrets() },
      { type: 'seated', side, seat: seatFor(token, options.name) },
      ...(options.bot ? seatComputer(id, opponent(side), options.bot) : []),
    ];
    try {
      return grant(await rooms.create({ id, events }), token);
    } catch (error) {
      if (!(error instanceof GameFailure) || tries === MAX_IDS) throw error;
    }
  }
}

export async function joinGame(rooms: Rooms, id: string, { key, name }: JoinRequest): Promise<Granted> {
  const found = await rooms.read(id);
  if (!found.ok) return found;
  const token = key === undefined ? randomHex() : tokenForKey(found.value.secrets.pepper, key);
  const joined = await rooms.run(id, { type: 'join', seat: seatFor(token, name) });
  return joined.ok ? grant(joined.value, token) : joined;
}

/** No token makes a spectator; a wrong one is refused. */
export async function visit(rooms: Rooms, id: string, token: string | undefined): Promise<Outcome<Visit, ErrorCode>> {
  const found = await rooms.read(id);
  if (!found.ok) return found;
  const viewer = token === undefined ? 'spectator' : seatOf(found.value, hashToken(token));
  return viewer ? accept({ room: found.value, viewer }) : BAD_TOKEN;
}

/** A player's seat in the agreed rematch of a game. */
export async function rematchSeat(rooms: Rooms, id: string, token: string | undefined): Promise<Granted> {
  const visited = await visit(rooms, id, token);
  if (!visited.ok) return visited;
  if (token === undefined) return refuse('not-a-player', 'only a player has a seat in the rematch');
  const { rematchId } = visited.value.room;
  if (!rematchId) return refuse('no-offer', 'no rematch has been agreed');
  const next = await rooms.read(rematchId);
  return next.ok ? grant(next.value, rematchToken(token)) : next;
}
