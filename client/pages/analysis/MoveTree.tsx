import '../../game/history/moves.css';
import './move-tree.css';
import type { ComponentChild } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Path, TreeNode } from '../../../shared/record/tree.js';
import type { DiceSetting, Step } from '../../../shared/rules/index.js';
import { CROWN } from '../../content/art/emblems.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { game } from '../../content/locales/game/index.js';
import { throwSentenceAt } from '../../content/words.js';
import { turnSentence } from '../../game/history/sentences.js';
import { ThrowSummary } from '../../game/history/ThrowSummary.js';
import { Drawing } from '../../ui/Drawing.js';
import type { AnalysisProps } from './controller.js';
import { numberOf, turnText } from './words.js';

/** The main line as running text, with each variation set in below the turn that it replaces. */
export function MoveTree({ controller }: AnalysisProps) {
  const box = useRef<HTMLElement>(null);
  const { root, dice } = controller.analysis.value;
  const shown = controller.node.value;
  const tabStop = shown === root ? root.children[0] : shown;

  useLayoutEffect(() => {
    const list = box.current;
    const current = list?.querySelector<HTMLElement>('[aria-current]');
    if (!list) return;
    // Not scrollIntoView, which on a phone would also scroll the board out of sight.
    const top = current?.offsetTop ?? 0;
    const inSight = top >= list.scrollTop && top + (current?.offsetHeight ?? 0) <= list.scrollTop + list.clientHeight;
    if (!inSight) list.scrollTo({ top: top - list.clientHeight / 3 });
    if (list.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [shown.position]);

  /** The line that begins with one child of `from`, which `path` leads to. */
  function line(from: TreeNode, path: Path, first: number): ComponentChild[] {
    const items: ComponentChild[] = [];
    const trail = [...path];
    let numbered = true;
    for (let [parent, index] = [from, first], node = from.children[first]; node?.step; node = parent.children[0]) {
      const depth = trail.push(index);
      items.push(
        <Entry
          step={node.step}
          dice={dice}
          numbered={numbered}
          current={node === shown}
          tabStop={node === tabStop}
          onClick={() => controller.goTo(trail.slice(0, depth))}
        />,
        node.comment && <bdi class="comment">{node.comment}</bdi>,
      );
      const others = index === 0 ? parent.children.length - 1 : 0;
      for (let other = 1; other <= others; other++) {
        items.push(
          <div class="variation" role="group" aria-label={t('tree.variation')}>
            {line(parent, trail.slice(0, -1), other)}
          </div>,
        );
      }
      [parent, index, numbered] = [node, 0, others > 0 || node.comment !== ''];
    }
    return items;
  }

  return (
    <section ref={box} class="move-list move-tree" aria-label={game('history.moves')}>
      {root.comment && <bdi class="comment">{root.comment}</bdi>}
      {root.children.length === 0 ? <p class="hint">{t('tree.empty')}</p> : line(root, [], 0)}
    </section>
  );
}

interface EntryProps {
  readonly step: Step;
  readonly dice: DiceSetting;
  /** Whether a move of Black's shows its number too. */
  readonly numbered: boolean;
  readonly current: boolean;
  readonly tabStop: boolean;
  readonly onClick: () => void;
}

function Entry({ step, dice, numbered, current, tabStop, onClick }: EntryProps) {
  // A long game has a thousand dice, and the tree is drawn again at every step.
  const thrown = useMemo(
    () => step.throw && <ThrowSummary faces={step.throw} position={step.before} dice={dice} />,
    [step, dice],
  );
  return (
    <button
      type="button"
      class="turn"
      title={`${step.throw ? throwSentenceAt(step.before, step.throw, dice) : ''} ${turnSentence(step)}`.trim()}
      tabIndex={tabStop ? 0 : -1}
      aria-current={current ? 'step' : undefined}
      onClick={onClick}
    >
      <span class="turn-move">
        {(numbered || step.before.turn === 'white') && <small>{numberOf(step)} </small>}
        {turnText(step)}
        {step.crowned && <Drawing class="badge" art={CROWN} />}
      </span>
      {thrown}
    </button>
  );
}
