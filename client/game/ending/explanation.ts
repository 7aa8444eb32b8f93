import { opponent, type Result } from '../../../shared/rules/index.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { capitalize, resultSentence, winnerOf } from '../../content/words.js';
import { fallOf, type Fall } from '../history/history.js';
import type { GameState } from '../state/game-state.js';

/** Stands in a sentence for the link to the turn in which a hidden king fell. */
export const WHEN = '{when}';

export interface Explanation {
  readonly text: string;
  /** The capture that `WHEN` in the text stands for. */
  readonly fall?: Fall | null;
}

/** Why the game ended as it did, from the viewer's side of the table. */
export function explain({ view, steps, position }: GameState, result: Result): Explanation {
  const { reason } = result;
  // When both kings are dead, the "winner" is the side that gave the checkmate.
  const winner = winnerOf(result) ?? opponent(position.turn);
  const loser = opponent(winner);
  const viewer = view.you === 'spectator' ? 'watched' : view.you === winner ? 'won' : 'lost';
  const values = { when: WHEN, winner: game(`in.${winner}`), loser: game(`in.${loser}`) };
  const winnersFall = fallOf(steps, winner, view.cards[winner]);
  const losersFall = fallOf(steps, loser, view.cards[loser]);

  if (reason === 'both-kings-dead' && winnersFall) {
    return { text: capitalize(t(`${viewer}.dead`, values)), fall: winnersFall };
  }
  if (reason === 'checkmate' && losersFall) {
    return { text: capitalize(t(`${viewer}.captured`, values)), fall: losersFall };
  }
  if (viewer !== 'watched') {
    if (reason === 'checkmate' && position.isCrowned(loser)) return { text: t(`${viewer}.crowned`) };
    if (reason === 'resignation' || reason === 'timeout' || reason === 'abandonment') {
      const text = t(`${viewer}.${reason}`);
      return winnersFall ? { text: `${text} ${t(`${viewer}.bluff`, values)}`, fall: winnersFall } : { text };
    }
  }
  return { text: resultSentence(result, steps.at(-1)) };
}
