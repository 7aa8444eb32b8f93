/** What a throw can come to: which of the root's moves it leads to, and how often. */
import { chance } from './odds.js';
import type { SearchNode } from './search-node.js';

/** A move that is the best one for some throws. */
export interface Choice {
  /** Its place among the node's moves. */
  readonly index: number;
  /** The faces that allow it; none for a pass. */
  readonly faces: number;
  /** The share of all throws. */
  readonly share: number;
}

/** The places of moves, the best first from a point of view. Equal moves keep their order. */
export const ranked = (node: SearchNode, places: readonly number[], view: number): number[] =>
  places.toSorted((a, b) => node.lead(b, view) - node.lead(a, view));

/** A throw leads to the first choice that it allows, or else to the pass, which is the last. */
export function choicesOf(node: SearchNode, view: number): Choice[] {
  const choices: Choice[] = [];
  let named = 0;
  for (const index of ranked(node, node.places, view)) {
    const faces = node.facesOf(index);
    const share = chance(named | faces) - chance(named);
    if (share > 0) choices.push({ index, faces, share });
    named |= faces;
  }
  const share = 1 - chance(named);
  return share > 0 ? [...choices, { index: node.moves.length - 1, faces: 0, share }] : choices;
}

/** The mover's lead before the throw, and after a throw that shows these faces. */
export interface Outlook {
  readonly mean: number;
  readonly after: (faces: number) => number;
}

/**
 * The choices that a player makes by what `chooser` knows, valued from `view`, which may know more. A throw that allows
 * more is never the worse for it: where the two orders disagree, the choices share their mean (isotonic regression).
 */
export function outlookOf(node: SearchNode, chooser: number, view: number): Outlook {
  const pools: { faces: number; share: number; lead: number }[] = [];
  for (const { index, faces, share } of choicesOf(node, chooser)) {
    let pool = { faces, share, lead: node.lead(index, view) };
    while (faces !== 0 && pools.length > 0 && pools.at(-1)!.lead < pool.lead) {
      const last = pools.pop()!;
      const both = last.share + pool.share;
      pool = {
        faces: last.faces | pool.faces,
        share: both,
        lead: (last.share * last.lead + pool.share * pool.lead) / both,
      };
    }
    pools.push(pool);
  }
  return {
    mean: pools.reduce((sum, { share, lead }) => sum + share * lead, 0),
    after: (shown) => (pools.find(({ faces }) => faces & shown) ?? pools.at(-1)!).lead,
  };
}
