/** Draws and rematches. An offer that meets the other side's is an acceptance, and declining one's own withdraws it. */
import { draw, opponent } from '../rules/index.js';
import { granted, refused, type CommandOf, type Context, type Decision } from './commands.js';
import { end, wrongPhase } from './ending.js';
import type { RoomEvent } from './events.js';
import { phaseOf, type Room } from './room.js';
import { unrated } from './seats.js';

export function offerDraw(room: Room, { side, action }: CommandOf<'draw'>, context: Context): Decision {
  if (room.result?.reason === 'agreement' && action !== 'decline') return granted();
  if (phaseOf(room) !== 'playing') return wrongPhase(room);
  if (action === 'decline') return room.drawOffer ? granted({ type: 'draw-declined', by: side }) : granted();
  if (room.drawOffer === opponent(side)) return granted(...end(room, draw('agreement'), context, side));
  if (action === 'accept') return refused('no-offer', 'your opponent is not offering a draw');
  if (room.drawOffer === side) return granted();
  if (room.drawOfferedAtPly[side] === room.turns.length) {
    return refused('too-soon', 'a draw can be offered again after the next move');
  }
  return granted({ type: 'draw-offered', side });
}

export function offerRematch(room: Room, command: CommandOf<'rematch'>): Decision {
  const { side, action, tokenHash, players, repeated, next } = command;
  const other = opponent(side);
  const { [side]: mine, [other]: theirs } = room.seats;
  if (room.settings.tournament) return refused('wrong-phase', 'a tournament game has no rematch');
  if (!room.result) return wrongPhase(room);
  if (!mine || !theirs || !(theirs.bot ?? theirs.tokenHash ?? theirs.player))
    return refused('wrong-phase', 'a rematch needs two players');
  if (room.rematchId) return action === 'decline' ? refused('wrong-phase', 'the rematch has begun') : granted();

  const offer = room.rematchOffer;
  if (action === 'decline') return offer ? granted({ type: 'rematch-declined', by: side }) : granted();
  if (offer?.side !== other) {
    if (action === 'accept') return refused('no-offer', 'your opponent is not offering a rematch');
    const keyVersion = players?.[side]?.keyVersion;
    return offer ? granted() : granted({ type: 'rematch-offered', side, tokenHash, ...(keyVersion && { keyVersion }) });
  }

  const [accepter, offerer] = [players?.[side], players?.[other]];
  // The offerer's token dates from the offer, so it must lapse if their key was replaced since.
  const keyVersion = offer.keyVersion ?? theirs.player?.keyVersion ?? 0;
  const events: RoomEvent[] = [
    { type: 'created', settings: room.settings, secrets: next.secrets },
    { type: 'seated', side: other, seat: { ...mine, tokenHash, ...(accepter && { player: accepter }) } },
    {
      type: 'seated',
      side,
      seat: { ...theirs, tokenHash: offer.tokenHash, ...(offerer && { player: { ...offerer, keyVersion } }) },
    },
    ...unrated(repeated),
  ];
  if (next.choice) events.push({ type: 'chose', side: other, choice: next.choice });
  return { ...granted({ type: 'rematch-agreed', id: next.id }), founds: { id: next.id, events } };
}
