import '../../game/history/moves.css';
import './move-tree.css';
import type { ComponentChild } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { signOf } from '../../../shared/record/marks.js';
import type { Path, TreeNode } from '../../../shared/record/tree.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { game } from '../../content/locales/game/index.js';
import { TurnButton } from '../../game/history/TurnButton.js';
import type { AnalysisProps } from './controller.js';
import { numberOf } from './words.js';

/** A comment without its commands, which are for programs. */
function remark(comment: string) {
  const text = comment.replace(/\[\s?%[^[\]]*\]/g, '').trim();
  return text && <bdi class="comment">{text}</bdi>;
}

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
      const comment = remark(node.comment);
      items.push(
        remark(node.intro),
        <TurnButton
          step={node.step}
          dice={dice}
          lead={(numbered || node.step.before.turn === 'white') && <small>{numberOf(node.step)} </small>}
          current={node === shown}
          tabStop={node === tabStop}
          onClick={() => controller.goTo(trail.slice(0, depth))}
        />,
        node.marks.length > 0 && <span class="marks">{node.marks.map(signOf).join(' ')}</span>,
        comment,
        index === 0 && remark(node.outro),
      );
      const others = index === 0 ? parent.children.length - 1 : 0;
      for (let other = 1; other <= others; other++) {
        items.push(
          <div class="variation" role="group" aria-label={t('tree.variation')}>
            {line(parent, trail.slice(0, -1), other)}
          </div>,
          remark(parent.children[other]?.outro ?? ''),
        );
      }
      [parent, index, numbered] = [node, 0, others > 0 || comment !== ''];
    }
    return items;
  }

  return (
    <section ref={box} class="move-list move-tree" aria-label={game('history.moves')}>
      {remark(root.comment)}
      {root.children.length === 0 ? <p class="hint">{t('tree.empty')}</p> : line(root, [], 0)}
    </section>
  );
}
