import type { MyGames, View } from '../../shared/protocol/index.js';

/** A game in the player's list. The list doesn't say whether it has a clock, which is known only if it has been read. */
export type GameLine = MyGames['games'][number] & Partial<Pick<View, 'clock'>>;

/** What is known of one of the player's games. */
export type OwnView = View | GameLine;

export type OwnState =
  'yourTurn' | 'choose' | 'theirTurn' | 'theyChoose' | 'waiting' | 'won' | 'lost' | 'drawn' | 'aborted';

export const isLine = (view: OwnView): view is GameLine => 'yourTurn' in view;

function waitsForPlayer(view: OwnView): boolean {
  if (isLine(view)) return view.yourTurn;
  const { phase, you, cards, fen } = view;
  return phase === 'choosing' ? you !== 'spectator' && !cards[you] : fen.includes(' w ') === (you === 'white');
}

/** How a game stands for the player whose view this is. */
export function ownState(view: OwnView): OwnState {
  const { phase, result } = view;
  if (result) {
    if (result.score === '*') return 'aborted';
    if (result.score === '1/2-1/2') return 'drawn';
    return (result.score === '1-0') === ((isLine(view) ? view.side : view.you) === 'white') ? 'won' : 'lost';
  }
  if (phase === 'waiting') return isLine(view) && view.yourTurn ? 'choose' : 'waiting';
  if (phase === 'choosing') return waitsForPlayer(view) ? 'choose' : 'theyChoose';
  return waitsForPlayer(view) ? 'yourTurn' : 'theirTurn';
}

/** Whether the game can't go on until the player acts. */
export const needsPlayer = (view: OwnView): boolean => ['yourTurn', 'choose'].includes(ownState(view));

/** Whether leaving the game alone costs time on a clock, or keeps a person waiting. */
export function isPressing(view: OwnView): boolean {
  if (view.clock?.running) return true;
  if (view.phase === 'waiting') return false;
  return !(isLine(view) ? view.opponent?.bot : (view.players.white?.bot ?? view.players.black?.bot));
}

/** Lower for a game that has the better claim to the player's attention. */
export function priority(view: OwnView): number {
  if (!needsPlayer(view)) return view.phase === 'waiting' ? 5 : 4;
  if (view.clock?.running) return 0;
  if (view.deadline) return 2;
  return isPressing(view) ? 1 : 3;
}
