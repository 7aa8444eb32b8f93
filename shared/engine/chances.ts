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

/**
 * Fits a first estimate to the lead that a search found, by multiplying the odds of a win and dividing those of a loss
 * by one factor. An outcome that the cards rule out stays ruled out.
 */
export function withLead(estimate: Chances, lead: number): Chances {
  const { win, draw, loss } = estimate;
  if (lead < 0) return flipped(withLead(flipped(estimate), -lead));
  // The factor is the positive root of a quadratic. Where it has none, the side that is behind can't win.
  const a = win * (1 - lead);
  if (a < 1e-9 || lead * draw + loss < 1e-9) return { win: lead, draw: 1 - lead, loss: 0 };
  const factor = (lead * draw + Math.sqrt((lead * draw) ** 2 + 4 * a * loss * (1 + lead))) / (2 * a);
  const total = win * factor + draw + loss / factor;
  return { win: (win * factor) / total, draw: draw / total, loss: loss / factor / total };
}
