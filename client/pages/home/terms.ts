import { SIDES, type Side } from '../../../shared/rules/types.js';
import { storedTerms } from '../../game/terms/stored-terms.js';
import { storedChoice, storedFlag } from '../../platform/storage.js';

/** `anyone` is whoever finds the game in the lobby. */
export type Opponent = 'friend' | 'computer' | 'anyone';

const storedOptions = (opponent: Opponent) => ({
  ...storedTerms(opponent),
  side: storedChoice<Side | 'random'>(`${opponent}-side`, [...SIDES, 'random'], 'random'),
  listed: storedFlag(`${opponent}-listed`, false),
});

/** The options last chosen. Each kind of opponent has its own, so that a friend's clock doesn't hurry a game against the computer. */
export const terms = {
  friend: storedOptions('friend'),
  computer: storedOptions('computer'),
  anyone: storedOptions('anyone'),
};

/** Whether a game against the computer has hints and takebacks. */
export const helps = storedFlag('computer-helps', false);
