import { batch, computed, signal } from '@preact/signals';
import { writeAnalysis, type Analysis } from '../../../shared/record/analysis.js';
import { childOf, lineThrough, nodesAlong, update } from '../../../shared/record/tree.js';
import type { Annotations, Path, TreeNode } from '../../../shared/record/tree.js';
import type { Move, Side, Throw } from '../../../shared/rules/index.js';
import { History } from '../../game/history/history.js';

/** An analysis, and how it is being looked at. */
export interface OpenBoard {
  readonly analysis: Analysis;
  /** The line on show, which goes on along the main line where this ends. */
  readonly line?: Path;
  /** How many of its turns have been played. All, unless given. */
  readonly ply?: number;
  readonly side?: Side;
}

/** What can be undone. Names and results are typed into fields, and stay. */
type Edit = Pick<Analysis, 'root' | 'cards' | 'dice'>;

const UNDO_DEPTH = 200;

const sameThrow = (a: Throw | null, b: Throw | null) => a?.join() === b?.join();

/** One analysis being edited: the position on show, and all that changes the tree. */
export class AnalysisController {
  readonly analysis;
  readonly bottom;
  private readonly chosen;
  private readonly undoable = signal<readonly { edit: Edit; line: Path; ply: number }[]>([]);

  readonly line = computed(() => lineThrough(this.analysis.value.root, this.chosen.value));
  private readonly nodes = computed(() => nodesAlong(this.analysis.value.root, this.line.value));
  readonly history = new History(
    computed(() => this.analysis.value.root.position),
    computed(() => this.nodes.value.flatMap(({ step }) => step ?? [])),
  );
  readonly path = computed(() => this.line.value.slice(0, this.history.ply.value));
  readonly node = computed(() => this.nodes.value[this.history.ply.value] ?? this.analysis.value.root);
  /** The node before the one on show. */
  readonly parent = computed(() => this.nodes.value[this.history.ply.value - 1] ?? null);
  readonly pgn = computed(() => writeAnalysis(this.analysis.value));
  readonly canUndo = computed(() => this.undoable.value.length > 0);

  /** The dice on the table: those that were set here, or else those of the line's next turn. */
  readonly thrown = computed(() => {
    const { nextThrow } = this.node.value;
    if (nextThrow === 'none' || !this.node.value.game.needsThrow) return null;
    return nextThrow ?? this.nextInLine?.throw ?? null;
  });

  constructor({ analysis, line = [], ply = Infinity, side = 'white' }: OpenBoard) {
    this.analysis = signal(analysis);
    this.bottom = signal(side);
    this.chosen = signal(line);
    this.history.goTo(ply);
  }

  private get nextInLine() {
    return this.history.steps.value[this.history.ply.value];
  }

  goTo(path: Path, ply = path.length): void {
    batch(() => {
      this.chosen.value = path;
      this.history.goTo(ply);
    });
  }

  /** Goes to the variation before or after the turn on show. */
  sidestep(by: 1 | -1): void {
    const path = this.path.value;
    const index = (path.at(-1) ?? 0) + by;
    if (this.parent.value?.children[index]) this.goTo(path.with(-1, index));
  }

  /** Follows the turn if the tree has it, and otherwise adds it. */
  play(move: Move): void {
    const [node, path, thrown] = [this.node.value, this.path.value, this.thrown.value];
    const known = node.children.findIndex(
      ({ step }) => step?.move === move && (!thrown || sameThrow(step.throw, thrown)),
    );
    const added = known < 0 ? [childOf(node, { move, throw: thrown })] : [];
    batch(() => {
      if (known < 0 || node.nextThrow) this.change(path, { nextThrow: null, children: [...node.children, ...added] });
      this.goTo([...path, known < 0 ? node.children.length : known]);
    });
  }

  setThrow(thrown: Throw | null): void {
    this.annotate({ nextThrow: thrown ?? (this.nextInLine?.throw ? 'none' : null) });
  }

  annotate(annotations: Partial<Annotations>): void {
    this.change(this.path.value, annotations);
  }

  /** Gives the turn on show another throw, which must allow its move. */
  correctThrow(thrown: Throw | null): void {
    const { step } = this.node.value;
    if (step) this.change(this.path.value, { step: { ...step, throw: thrown } });
  }

  /** Makes the variation on show the first of the choices at which it branches off. */
  promote(): void {
    const depth = this.path.value.findLastIndex((index) => index > 0);
    const [line, index, fork] = [this.line.value, this.path.value[depth], this.nodes.value[depth]];
    const promoted = index && fork?.children[index];
    if (!promoted) return;
    const ply = this.history.ply.value;
    batch(() => {
      this.change(line.slice(0, depth), { children: [promoted, ...fork.children.toSpliced(index, 1)] });
      this.goTo(line.with(depth, 0), ply);
    });
  }

  /** Deletes the turn on show, with all that follows it. */
  remove(): void {
    const [path, parent] = [this.path.value, this.parent.value];
    if (!parent) return;
    batch(() => {
      this.change(path.slice(0, -1), { children: parent.children.toSpliced(path.at(-1) ?? 0, 1) });
      this.goTo(path.slice(0, -1));
    });
  }

  describe(details: Partial<Pick<Analysis, 'names' | 'date' | 'stated'>>): void {
    this.analysis.value = { ...this.analysis.value, ...details };
  }

  edit(edit: Partial<Edit>): void {
    const { root, cards, dice } = this.analysis.value;
    const before = { edit: { root, cards, dice }, line: this.line.value, ply: this.history.ply.value };
    batch(() => {
      this.undoable.value = [...this.undoable.value.slice(1 - UNDO_DEPTH), before];
      this.analysis.value = { ...this.analysis.value, ...edit };
    });
  }

  undo(): void {
    const last = this.undoable.value.at(-1);
    if (!last) return;
    batch(() => {
      this.undoable.value = this.undoable.value.slice(0, -1);
      this.analysis.value = { ...this.analysis.value, ...last.edit };
      this.goTo(last.line, last.ply);
    });
  }

  private change(path: Path, fields: Partial<TreeNode>): void {
    this.edit({ root: update(this.analysis.value.root, path, (node) => ({ ...node, ...fields })) });
  }
}

export interface AnalysisProps {
  readonly controller: AnalysisController;
}
