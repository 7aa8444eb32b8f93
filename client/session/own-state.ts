import type { View } from '../../shared/protocol/index.js';

export type OwnState =
  'yourTurn' | 'choose' | 'theirTurn' | 'theyChoose' | 'waiting' | 'won' | 'lost' | 'drawn' | 'aborted';

/** How a game stands for the player whose view this is. */
export function ownState({ phase, result, you, fen, cards }: View): OwnState {
  if (result) {
    if (result.score === '*') return 'aborted';
    if (result.score === '1/2-1/2') return 'drawn';
    return (result.score === '1-0') === (you === 'white') ? 'won' : 'lost';
  }
  if (phase === 'waiting') return 'waiting';
  if (phase === 'choosing') return you !== 'spectator' && !cards[you] ? 'choose' : 'theyChoose';
  return fen.includes(' w ') === (you === 'white') ? 'yourTurn' : 'theirTurn';
}

/** Whether the game can't go on until the player acts. */
export const needsPlayer = (view: View): boolean => ['yourTurn', 'choose'].includes(ownState(view));

/** Whether leaving the game alone costs time on a clock, or keeps a person waiting. */
export const isPressing = ({ clock, players }: View): boolean =>
  Boolean(clock?.running) || !(players.white?.bot ?? players.black?.bot);

/** Lower for a game that has the better claim to the player's attention. */
export function priority(view: View): number {
  if (!needsPlayer(view)) return view.phase === 'waiting' ? 4 : 3;
  if (view.clock?.running) return 0;
  return isPressing(view) ? 1 : 2;
}
