import { Game, opponent, PASS, startOf, withSide, type Move } from '../rules/index.js';
import { newClock } from './clock.js';
import { corrected } from './corrections.js';
import type { Change, RoomEvent } from './events.js';
import { sideToMove, type Room } from './room.js';

type Draft = { -readonly [Field in keyof Room]: Room[Field] };

const NEITHER = { white: null, black: null };

/** The room after a stored change. It judges nothing: `decide` has done that. */
export function evolve(id: string, room: Room | null, change: Change): Room {
  const draft: Draft = room ? { ...room } : createRoom(id, change);
  for (const event of change.events) apply(draft, event, change.at);
  draft.version = change.seq;
  if (!change.events.every(({ type }) => type === 'retimed' || type === 'extended')) draft.changedAt = change.at;
  return draft;
}

/** The room as it would be after these events, with its version as it is. */
export const preview = (room: Room, events: readonly RoomEvent[], at: number): Room =>
  events.length === 0 ? room : evolve(room.id, room, { seq: room.version, at, events });

function createRoom(id: string, { at, events: [first] }: Change): Draft {
  if (first?.type !== 'created') throw new Error(`the log of game ${id} doesn't begin with its creation`);
  const { settings, secrets } = first;
  return {
    id,
    version: 0,
    settings,
    secrets,
    createdAt: at,
    date: new Date(at).toISOString().slice(0, 10),
    changedAt: at,
    movedAt: at,
    endedAt: null,
    extendedTo: 0,
    corrections: 0,
    refundedTo: { white: 0, black: 0 },
    reminded: false,
    waitsUntil: null,
    count: null,
    pauseToggles: 0,
    unrated: null,
    seats: NEITHER,
    choices: NEITHER,
    start: startOf(settings),
    game: null,
    turns: [],
    throw: null,
    crownedAt: NEITHER,
    clock: settings.timeControl && newClock(settings.timeControl),
    result: null,
    endedBy: null,
    decidedBy: null,
    drawOffer: null,
    drawOfferedAtPly: NEITHER,
    rematchOffer: null,
    declined: null,
    rematchId: null,
  };
}

function apply(room: Draft, event: RoomEvent, at: number): void {
  switch (event.type) {
    case 'created':
      return;
    case 'seated':
      room.seats = withSide(room.seats, event.side, event.seat);
      beginWait(room, at);
      return;
    case 'reseated':
      room.seats = withSide(room.seats, event.side, event.seat);
      if (event.seat.tokenHash === null) room.rematchOffer = null;
      return;
    case 'repeated':
    case 'hurried':
      room.unrated = event.type;
      return;
    case 'count-called':
      room.count = event.call;
      return;
    case 'pause-toggled':
      room.pauseToggles = event.toggles;
      // Nobody has been away from a game that stood still.
      room.movedAt = at;
      return;
    case 'extended':
      room.extendedTo = event.until;
      return;
    case 'retimed':
      // A reminder that a false outage brought on is given again when it is really due.
      if (event.apply.some(({ since }) => since !== null && room.movedAt < since)) room.reminded = false;
      for (const time of ['changedAt', 'movedAt', 'extendedTo'] as const)
        room[time] = corrected(room[time], event.apply);
      room.corrections = event.count;
      return;
    case 'refunded':
      room.refundedTo = withSide(room.refundedTo, event.side, event.until);
      return;
    case 'reminded':
      room.reminded = true;
      return;
    case 'awaited':
      room.waitsUntil = event.until;
      return;
    case 'chose': {
      const { white, black } = (room.choices = withSide(room.choices, event.side, event.choice));
      if (!white || !black) return;
      const cards = { white: white.card, black: black.card };
      room.game = Game.start({ dice: room.settings.dice, cards, position: room.start });
      // A set-up in which the side to move is mated begins with its crowning.
      room.start = room.game.position;
      beginWait(room, at);
      return;
    }
    case 'threw':
      room.throw = event.faces;
      return;
    case 'moved': {
      const side = sideToMove(room);
      beginWait(room, at);
      if (room.declined?.by !== side) room.declined = null;
      if (room.drawOffer === opponent(side)) {
        room.drawOffer = null;
        room.declined = { offer: 'draw', by: side };
      }
      if (event.crowned) room.crownedAt = withSide(room.crownedAt, opponent(side), room.turns.length);
      completeTurn(room, event.move, event.crowned ?? false);
      return;
    }
    case 'passed':
      completeTurn(room, PASS, false);
      return;
    case 'clocked':
      room.clock = event.clock;
      return;
    case 'ended':
      room.result = event.result;
      room.endedAt = at;
      room.endedBy = event.by ?? null;
      room.decidedBy = event.decidedBy ?? null;
      room.waitsUntil = null;
      room.throw = room.drawOffer = room.declined = null;
      return;
    case 'draw-offered':
      room.declined = null;
      room.drawOffer = event.side;
      room.drawOfferedAtPly = withSide(room.drawOfferedAtPly, event.side, room.turns.length);
      return;
    case 'draw-declined':
      if (event.by && event.by !== room.drawOffer) room.declined = { offer: 'draw', by: event.by };
      room.drawOffer = null;
      return;
    case 'rematch-offered':
      room.declined = null;
      room.rematchOffer = { side: event.side, tokenHash: event.tokenHash, keyVersion: event.keyVersion };
      return;
    case 'rematch-declined':
      if (event.by && event.by !== room.rematchOffer?.side) room.declined = { offer: 'rematch', by: event.by };
      room.rematchOffer = null;
      return;
    case 'rematch-agreed':
      room.rematchOffer = null;
      room.rematchId = event.id;
      return;
  }
}

function beginWait(room: Draft, at: number): void {
  room.movedAt = at;
  room.reminded = false;
  room.waitsUntil = null;
}

function completeTurn(room: Draft, move: Move, crowned: boolean): void {
  if (!room.game) throw new Error(`the log of game ${room.id} has a turn before both cards`);
  room.game = room.game.repeat(move, crowned);
  room.turns = room.turns.concat({ move, throw: room.throw });
  room.throw = null;
}
