import type { MyGame, View } from '../../shared/protocol/index.js';
import type { Result, Side } from '../../shared/rules/types.js';

export type OwnState =
  | 'yourTurn'
  | 'choose'
  | 'theirTurn'
  | 'theyChoose'
  | 'waiting'
  | 'sent'
  | 'received'
  | 'won'
  | 'lost'
  | 'drawn'
  | 'aborted';

/** Whether a game waits for the move or the card of the side whose view this is. */
export function waitsFor({ phase, cards, fen }: View, side: Side): boolean {
  if (phase === 'choosing') return !cards[side];
  return phase === 'playing' && fen.includes(' w ') === (side === 'white');
}

export function outcomeFor({ score }: Result, side: Side): 'won' | 'lost' | 'drawn' | 'aborted' {
  if (score === '*') return 'aborted';
  if (score === '1/2-1/2') return 'drawn';
  return (score === '1-0') === (side === 'white') ? 'won' : 'lost';
}

export const isSeeking = ({ listed, days, phase }: MyGame): boolean => listed && !days && phase === 'waiting';

export function ownState({ phase, result, side, yourTurn, challenge }: MyGame): OwnState {
  if (result) return outcomeFor(result, side);
  if (phase === 'waiting') return challenge ?? 'waiting';
  if (phase === 'choosing') return yourTurn ? 'choose' : 'theyChoose';
  return yourTurn ? 'yourTurn' : 'theirTurn';
}

export const isOnClock = ({ clock, phase }: MyGame): boolean => clock !== null && phase === 'playing';

/** Whether leaving the game alone costs time on a clock, or keeps a person waiting. */
export const isPressing = (game: MyGame): boolean => isOnClock(game) || (game.opponent !== null && !game.opponent.bot);

/** Lower for a game that has the better claim to the player's attention. */
export function priority(game: MyGame): number {
  if (!game.yourTurn) return game.phase === 'waiting' ? 5 : 4;
  if (isOnClock(game)) return 0;
  if (game.days) return 2;
  return isPressing(game) ? 1 : 3;
}
