/**
 * The one door for secrets: all that anyone learns of a room is picked in this file, field by field. Sockets, routes,
 * records, previews and the computer get a `SealedRoom`, and the import rules keep them from anything that holds a `Room`.
 */
import type { Phase, View, Viewer } from '../protocol/index.js';
import { bySide, withSide, type Card, type Side } from '../rules/index.js';
import { cleanName } from '../common/text.js';
import { remainingAt } from './clock.js';
import { computerDuty, type ComputerDuty } from './computer.js';
import { shownDeadline } from './days.js';
import { canClaim } from './ending.js';
import { invitationOf, isPaused, isRated, phaseOf, sideToMove, waitsFor, type Room } from './room.js';

/** A room whose secrets can't be read. Besides views it gives a few facts, each of which a spectator could work out. */
export class SealedRoom {
  readonly #room: Room;
  readonly #chat: boolean;

  /** `chat` is false if it is off for the whole service. */
  constructor(room: Room, chat = true) {
    this.#room = room;
    this.#chat = chat;
  }

  viewFor(viewer: Viewer, time: number, from = 0): View {
    const shown = view(this.#room, viewer, time, from);
    shown.chat = this.chat;
    return shown;
  }

  /** A player's view, made cheaply from the spectator's view of the same moment. */
  viewAs(side: Side, spectators: View): View {
    return playerView(this.#room, side, spectators);
  }

  get id(): string {
    return this.#room.id;
  }

  get version(): number {
    return this.#room.version;
  }

  get phase(): Phase {
    return phaseOf(this.#room);
  }

  get ply(): number {
    return this.#room.turns.length;
  }

  get listed(): boolean {
    return this.#room.settings.listed;
  }

  get surplus(): boolean {
    return this.#room.settings.surplus === true;
  }

  /** A challenge has none until it is taken up, so that it carries no free text. */
  get chat(): boolean {
    return this.#chat && this.#room.settings.chat !== false && !invitationOf(this.#room);
  }

  get tournamentId(): string | undefined {
    return this.#room.settings.tournament?.id;
  }

  /** Whether a view shows time that is running out, by service time. */
  get countsDown(): boolean {
    return this.clock === 'running' || this.#room.waitsUntil !== null;
  }

  get createdAt(): number {
    return this.#room.createdAt;
  }

  get movedAt(): number {
    return this.#room.movedAt;
  }

  get clock(): 'none' | 'stopped' | 'running' {
    const { clock } = this.#room;
    return clock ? (clock.since === null ? 'stopped' : 'running') : 'none';
  }

  get computerDuty(): ComputerDuty | null {
    return computerDuty(this.#room);
  }

  occupant(side: Side): 'nobody' | 'person' | 'computer' {
    const seat = this.#room.seats[side];
    return seat ? (seat.bot ? 'computer' : 'person') : 'nobody';
  }

  playerAt(side: Side): { readonly id: string; readonly keyVersion: number } | undefined {
    const player = this.#room.seats[side]?.player;
    return player && { id: player.id, keyVersion: player.keyVersion };
  }

  waitsFor(side: Side): boolean {
    return waitsFor(this.#room, side);
  }

  canClaim(side: Side, opponentGoneFor: number, now: number): boolean {
    return canClaim(this.#room, side, opponentGoneFor, now);
  }
}

/** What a viewer may know at service time `time`, with the log from ply `from` on. */
export function view(room: Room, viewer: Viewer, time: number, from = 0): View {
  const spectators = spectatorView(room, time, from);
  return viewer === 'spectator' ? spectators : playerView(room, viewer, spectators);
}

/** A player knows what a spectator does, and their own card. */
const playerView = (room: Room, side: Side, spectators: View): View => ({
  ...spectators,
  you: side,
  cards: withSide(spectators.cards, side, room.choices[side]?.card ?? null),
});

function spectatorView(room: Room, time: number, from: number): View {
  const { game, choices, settings, secrets } = room;
  const position = game?.position ?? room.start;
  const over = room.result !== null;
  return {
    id: room.id,
    version: room.version,
    phase: phaseOf(room),
    you: 'spectator',
    dice: settings.dice,
    fen: position.fen,
    names: position.names,
    start: settings.start === undefined ? null : room.start.fenWithNames,
    ply: room.turns.length,
    throw: room.throw,
    moves: game && !over && !isPaused(room) ? position.moves(room.throw, settings.dice) : [],
    log: { from, turns: room.turns.slice(from) },
    cards: bySide((side) => shownCard(room, side)),
    crownedAt: room.crownedAt,
    proof: {
      seedHash: secrets.seedHash,
      commitments: bySide((side) => choices[side]?.commitment ?? null),
      seed: over ? secrets.seed : null,
      salts: bySide((side) => (over ? (choices[side]?.salt ?? null) : null)),
    },
    result: room.result,
    players: bySide((side) => playerAt(room, side)),
    date: room.date,
    listed: settings.listed,
    clock: clockView(room, time),
    days: settings.days ?? null,
    deadline: shownDeadline(room),
    rated: isRated(room),
    ...(room.unrated && { [room.unrated]: true }),
    ...(settings.opponent !== undefined && { challenge: { to: (!over && invitationOf(room)?.playerId) || null } }),
    drawOffer: room.drawOffer,
    drawOfferedAt: room.drawOfferedAtPly,
    rematch: { offer: room.rematchOffer?.side ?? null, id: room.rematchId },
    declined: room.declined,
    chat: settings.chat !== false,
    tournament: tournamentView(room, time),
  };
}

function playerAt({ seats, settings }: Room, side: Side): View['players'][Side] {
  const seat = seats[side];
  if (!seat) return null;
  const { bot, player } = seat;
  const name = seat.name === null ? null : shownName(seat.name);
  if (!player) return { name, bot };
  return settings.rated ? { name, bot, id: player.id, rating: player.rating } : { name, bot, id: player.id };
}

/** Names are cleaned on the way out too, since a store may hold some from before they were cleaned on the way in. */
export const shownName = (name: string | null): string | null => cleanName(name ?? '') || null;

/** A checkmate either crowns or ends the game, so these are the only times a card is due. */
const shownCard = (room: Room, side: Side): Card | null =>
  room.result || room.game?.position.isCrowned(side) ? (room.choices[side]?.card ?? null) : null;

function tournamentView(room: Room, time: number): View['tournament'] {
  const { settings, waitsUntil, decidedBy, count } = room;
  if (!settings.tournament) return null;
  const { id, name, round, board, arena, listed } = settings.tournament;
  const paused = isPaused(room);
  const left = waitsUntil === null || paused ? null : Math.max(0, Math.round(waitsUntil - time));
  return {
    ...{ id, name, round, board, forfeitIn: count ? null : left, decidedBy },
    ...(count && { count: { early: count === 'early', turnIn: left } }),
    ...(paused && { paused }),
    ...(arena && { arena }),
    ...(listed && { listed }),
  };
}

function clockView(room: Room, time: number): View['clock'] {
  const { clock, settings } = room;
  if (!clock || !settings.timeControl) return null;
  return {
    initial: settings.timeControl.initial,
    increment: settings.timeControl.increment,
    remaining: remainingAt(clock, sideToMove(room), time),
    running: clock.since === null ? null : sideToMove(room),
  };
}
