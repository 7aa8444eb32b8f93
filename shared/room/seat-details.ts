import type { MyGame, View } from '../protocol/index.js';
import type { Side } from '../rules/types.js';

export type SeatDetails = Pick<
  MyGame,
  'name' | 'dice' | 'clock' | 'days' | 'listed' | 'tournament' | 'offer' | 'challenge'
>;

/** The part of a row in a player's list that the list is never searched or sorted by. Any viewer's view will do. */
export function seatDetails(view: View, side: Side): SeatDetails {
  const { clock, tournament } = view;
  const by = view.result ? !view.rematch.id && view.rematch.offer : view.drawOffer;
  return {
    name: view.players[side]?.name ?? null,
    dice: view.dice,
    clock: clock && { initial: clock.initial, increment: clock.increment },
    days: view.days,
    listed: view.listed,
    tournament: tournament && {
      id: tournament.id,
      name: tournament.name,
      round: tournament.round,
      board: tournament.board,
      ...(tournament.arena && { arena: true }),
    },
    ...(view.challenge &&
      !(view.players.white && view.players.black) && { challenge: view.players[side] ? 'sent' : 'received' }),
    offer: by ? { type: view.result ? 'rematch' : 'draw', by } : null,
  };
}
