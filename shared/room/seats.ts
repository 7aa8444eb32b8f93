/** Taking a seat, and changing which player it belongs to. */
import { opponent, SIDES, type Side } from '../rules/index.js';
import { granted, refused, type CommandOf, type Context, type Decision } from './commands.js';
import { end, resign } from './ending.js';
import type { RoomEvent, SeatPlayer } from './events.js';
import { ABORTED } from './forfeits.js';
import { invitationOf, seatOf, seatOfPlayer, type Room } from './room.js';

export function join(room: Room, { seat, host, repeated }: CommandOf<'join'>): Decision {
  if (seat.tokenHash !== null && seatOf(room, seat.tokenHash)) return granted();
  const side = SIDES.find((side) => !room.seats[side]);
  if (!side) return refused('room-full', 'both seats are taken');
  if (room.result) return refused('wrong-phase', 'the game was called off');
  if (seat.player && seatOfPlayer(room, seat.player.id))
    return refused('seat-owned', 'the other seat is yours already');
  if (room.settings.opponent !== undefined && room.settings.opponent !== seat.player?.id)
    return refused('seat-owned', 'the challenge is for another player');
  if (room.settings.rated && !seat.player) return refused('bad-key', "a rated game needs a player's key");
  return granted(...updateRating(room, opponent(side), host), { type: 'seated', side, seat }, ...unrated(repeated));
}

export function decline(room: Room, { playerId }: Pick<CommandOf<'decline'>, 'playerId'>, context: Context): Decision {
  const invitation = invitationOf(room);
  if (invitation?.playerId !== playerId) return refused('no-offer', 'no challenge waits for you in this game');
  return room.result ? granted() : granted(...end(room, ABORTED, context, invitation.side));
}

export const unrated = (repeated = false): RoomEvent[] => (repeated ? [{ type: 'repeated' }] : []);

/** A game may wait for days, and it begins with the rating that its host has when the guest comes. */
function updateRating(room: Room, side: Side, now: SeatPlayer | undefined): RoomEvent[] {
  const seat = room.seats[side];
  const player = seat?.player;
  if (!player || player.id !== now?.id || JSON.stringify(player.strength) === JSON.stringify(now.strength)) return [];
  return [{ type: 'reseated', side, seat: { ...seat, player: { ...now, keyVersion: player.keyVersion } } }];
}

/** Makes a seat that has no player yet this player's. */
export function adopt(room: Room, { side, player }: CommandOf<'adopt'>): Decision {
  const seat = room.seats[side];
  if (seat?.player?.id === player.id) return granted();
  if (!seat || seat.player) return refused('seat-owned', "the seat is another player's");
  if (seatOfPlayer(room, player.id)) return refused('seat-owned', 'the other seat is yours already');
  return granted({ type: 'reseated', side, seat: { ...seat, player } });
}

export function rename(room: Room, { playerId, name }: CommandOf<'rename'>): Decision {
  const side = seatOfPlayer(room, playerId);
  const seat = side && room.seats[side];
  return side && seat && seat.name !== name ? granted({ type: 'reseated', side, seat: { ...seat, name } }) : granted();
}

/** Passes a player's seat to `heir`. Without one, or if the heir has the other seat, it is given up and loses its name. */
export function release(room: Room, { playerId, heir }: CommandOf<'release'>, context: Context): Decision {
  if (invitationOf(room)?.playerId === playerId) return decline(room, { playerId }, context);
  const side = seatOfPlayer(room, playerId);
  const seat = side && room.seats[side];
  if (!side || !seat?.player) return granted();
  if (heir && room.seats[opponent(side)]?.player?.id !== heir.id) {
    // A game that has begun keeps the rating that it began with.
    const player = room.seats[opponent(side)] ? { ...seat.player, id: heir.id, keyVersion: heir.keyVersion } : heir;
    // The old token is withdrawn, as the heir's key could not do that later.
    return granted({ type: 'reseated', side, seat: { ...seat, tokenHash: null, player } });
  }
  return granted(...giveUp(room, side, context), {
    type: 'reseated',
    side,
    seat: { name: null, tokenHash: null, bot: null },
  });
}

const giveUp = (room: Room, side: Side, context: Context): readonly RoomEvent[] =>
  room.result ? [] : resign(room, { type: 'resign', side }, context).events;
