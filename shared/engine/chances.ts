/** One side's chances of a win, a draw and a loss. They add up to 1. */
export interface Chances {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

/** The expected score, a win being 1. */
export const scoreOf = ({ win, draw }: Chances): number => win + draw / 2;

/** The same chances as the other side sees them. */
export const flipped = ({ win, draw, loss }: Chances): Chances => ({ win: loss, draw, loss: win });

/** Searches work on one number, the lead: the chance of a win less that of a loss. */
export const leadToScore = (lead: number): number => (1 + lead) / 2;

export const chancesOf = (lead: number, draw: number): Chances => ({
  win: Math.max(0, (1 - draw + lead) / 2),
  draw: Math.max(0, draw),
  loss: Math.max(0, (1 - draw - lead) / 2),
});
