/** Why a move was a mistake, in terms that a sentence can give. */
import { isMated } from '../rules/endings.js';
import { PASS, THROWS, type Kind, type Move, type Position, type Square } from '../rules/index.js';
import { PUBLIC, type Evaluator } from './evaluator.js';
import type { Situation } from './line.js';
import { chance } from './odds.js';
import { seeded } from './random.js';
import { SearchTree } from './search-tree.js';
import { choicesOf } from './throws.js';

type Victim = Exclude<Kind, 'king'>;

/** `throws` is how many of the 216 let the opponent do it, or null where no throw is made. */
export type Reason =
  | { readonly type: 'hangs'; readonly kind: Victim; readonly square: Square; readonly throws: number | null }
  | { readonly type: 'allows-mate'; readonly throws: number | null }
  | { readonly type: 'allows'; readonly reply: Move; readonly throws: number | null }
  | { readonly type: 'misses'; readonly kind: Victim; readonly square: Square }
  | { readonly type: 'misses-mate' }
  | { readonly type: 'position' };

export interface Mistake {
  readonly before: Position;
  readonly after: Situation;
  readonly move: Move;
  readonly best: Move;
  readonly loss: number;
  /** The mover's point of view, and their lead after the best move. */
  readonly own: number;
  readonly bestLead: number;
}

/** What a move does that can be named: a mate, or a capture on some square. */
const aimOf = (position: Position, move: Move) =>
  isMated(position.apply(move)) ? 'mate' : (position.victim(move)?.square ?? null);

interface Threat {
  /** `mate`, the square of a capture, or else the reply itself. */
  readonly aim: string;
  readonly reply: Move;
  /** The faces that allow any move with that aim. */
  readonly faces: number;
  readonly harm: number;
}

/** The harm that the opponent can expect to do by each kind of reply, the worst first. */
function threatsAfter({ after, own, bestLead }: Mistake, evaluator: Evaluator, nodes: number): Threat[] {
  const tree = new SearchTree(after, evaluator);
  const { root } = tree;
  tree.search({ nodes, guide: own, random: seeded(0) });
  const aims = root.places.map((index) => aimOf(after.position, tree.moveAt(index)) ?? tree.moveAt(index));
  const harms = new Map<string, { reply: Move; harm: number }>();
  for (const { index, share } of choicesOf(root, PUBLIC)) {
    const { reply, harm } = harms.get(aims[index]!) ?? { reply: tree.moveAt(index), harm: 0 };
    if (reply !== PASS)
      harms.set(aims[index]!, { reply, harm: harm + (share * (bestLead + root.lead(index, own))) / 2 });
  }
  const facesOf = (aim: string) => aims.reduce((all, one, index) => (one === aim ? all | root.facesOf(index) : all), 0);
  return [...harms].map(([aim, found]) => ({ ...found, aim, faces: facesOf(aim) })).sort((a, b) => b.harm - a.harm);
}

/** A threat counts if it explains this much of the loss. */
const EXPLAINS = 0.4;

export function reasonFor(mistake: Mistake, evaluator: Evaluator, nodes: number): Reason {
  const { before, after, move, best, loss } = mistake;
  const [missed, done] = [aimOf(before, best), aimOf(before, move)];
  if (missed === 'mate' && done !== 'mate') return { type: 'misses-mate' };

  const all = after.goesOn && done !== 'mate' ? threatsAfter(mistake, evaluator, nodes) : [];
  const threats = all.filter(({ harm }) => harm >= EXPLAINS * loss);
  const better = before.apply(best);
  const anyway = new Set<string | null>(better.moves().map((reply) => aimOf(better, reply)));
  const forcing = ({ reply }: Threat) => after.position.victim(reply) ?? after.position.apply(reply).inCheck;
  const caused = threats.find((threat) => forcing(threat) && !anyway.has(threat.aim));
  const prize = !caused && missed !== done && before.victim(best);
  if (prize) return { type: 'misses', kind: prize.kind as Victim, square: prize.square };
  const threat = caused ?? threats[0];
  return threat ? describe(threat, after) : { type: 'position' };
}

function describe({ aim, reply, faces }: Threat, { position, needsThrow }: Situation): Reason {
  const throws = needsThrow ? Math.round(THROWS.length * chance(faces)) : null;
  if (aim === 'mate') return { type: 'allows-mate', throws };
  const victim = position.victim(reply);
  if (victim) return { type: 'hangs', kind: victim.kind as Victim, square: victim.square, throws };
  return { type: 'allows', reply, throws };
}
