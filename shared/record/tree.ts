/**
 * A game with its variations, as an immutable tree in which every turn is legal. A card may be left open, and a turn may
 * go without its throw.
 *
 *     const setup = { start: Position.initial, dice: 'pieces', cards: { white: 'Nb', black: null } };
 *     const root = rootOf(setup);
 *     const e4 = childOf(root, { move: 'e2e4', throw: null });
 *     const tree = update(root, [], (node) => ({ ...node, children: [...node.children, e4] }));
 */
import { Game, PASS, takeStep, THROWS } from '../rules/index.js';
import type { DiceSetting, KnownCards, Position, Step, Throw, Turn } from '../rules/index.js';
import type { Shape } from './shapes.js';

export interface Setup {
  /** Before any crowning that a checkmate in it calls for. */
  readonly start: Position;
  readonly dice: DiceSetting;
  readonly cards: KnownCards;
}

/** What has been added to a position. */
export interface Annotations {
  readonly shapes: readonly Shape[];
  /** With any commands that only other programs know, such as a clock's. */
  readonly comment: string;
  /** On the turn that led here: `!?`, `$14`. */
  readonly marks: readonly string[];
  /** Where this turn begins a variation: the comment that opens it, and the one that follows its closing bracket. */
  readonly intro: string;
  readonly outro: string;
  /** Dice that were set here, or put away, for a move that has not been made yet. */
  readonly nextThrow: Throw | 'none' | null;
}

export interface TreeNode extends Annotations {
  /** The turn that led here. The root has none. */
  readonly step: Step | null;
  readonly position: Position;
  readonly game: Game<KnownCards>;
  /** The first is the main line. */
  readonly children: readonly TreeNode[];
}

/** The way to a node: at each turn, which child. */
export type Path = readonly number[];

const BARE = { shapes: [], comment: '', marks: [], intro: '', outro: '', nextThrow: null, children: [] } as const;

export function rootOf({ start, dice, cards }: Setup): TreeNode {
  const game = Game.start({ dice, cards, position: start });
  return { ...BARE, step: null, game, position: game.position };
}

/** With no throw, any move goes, and so does a pass that some throw would force. */
export function allows({ position, game }: TreeNode, { move, throw: thrown }: Turn): boolean {
  if (!game.goesOn) return false;
  if (move !== PASS) return (!thrown || game.needsThrow) && position.allows(move, thrown, game.dice);
  return game.needsThrow && (thrown ? [thrown] : THROWS).some((faces) => !position.hasMove(faces, game.dice));
}

/** The node after a turn that `allows` accepts. */
export function childOf({ position, game }: TreeNode, turn: Turn): TreeNode {
  const step = takeStep(position, turn, game.cards);
  return { ...BARE, step, position: step.after, game: game.after(turn.move) };
}

/** The root, and each node along the path as far as it leads. */
export function nodesAlong(root: TreeNode, path: Path): TreeNode[] {
  const nodes = [root];
  for (const index of path) {
    const child = nodes.at(-1)?.children[index];
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

/** As much of the path as the tree has, continued to the end of that line. */
export function lineThrough(root: TreeNode, path: Path): number[] {
  const nodes = nodesAlong(root, path);
  const line = path.slice(0, nodes.length - 1);
  for (let next = nodes.at(-1)?.children[0]; next; next = next.children[0]) line.push(0);
  return line;
}

export const mainLineEnd = (root: TreeNode): TreeNode => nodesAlong(root, lineThrough(root, [])).at(-1) ?? root;

export const mainLine = (root: TreeNode): Step[] =>
  nodesAlong(root, lineThrough(root, [])).flatMap(({ step }) => step ?? []);

/** The tree with one node changed. */
export function update(root: TreeNode, path: Path, change: (node: TreeNode) => TreeNode): TreeNode {
  const nodes = nodesAlong(root, path);
  return nodes
    .slice(0, -1)
    .reduceRight(
      (child, parent, depth) => ({ ...parent, children: parent.children.with(path[depth] ?? 0, child) }),
      change(nodes.at(-1) ?? root),
    );
}

export function countTurns(root: TreeNode): number {
  const all = [...root.children];
  for (const node of all) all.push(...node.children);
  return all.length;
}

/** Plays a tree again with other cards or dice, as far as each line still holds. Throws that are no longer due are dropped. */
export function replant(old: TreeNode, setup: Setup): TreeNode {
  const copy = (from: TreeNode, node: TreeNode) => {
    const children: TreeNode[] = [];
    const { step, position, game } = node;
    return { ...from, step, position, game, nextThrow: game.needsThrow ? from.nextThrow : null, children };
  };
  const root = copy(old, rootOf(setup));
  // A queue, since a long game is deeper than the call stack.
  const queue = [{ from: old, to: root }];
  for (const { from, to } of queue) {
    for (const child of from.children) {
      const turn = child.step && { move: child.step.move, throw: to.game.needsThrow ? child.step.throw : null };
      if (!turn || !allows(to, turn)) continue;
      const copied = copy(child, childOf(to, turn));
      to.children.push(copied);
      queue.push({ from: child, to: copied });
    }
  }
  return root;
}
