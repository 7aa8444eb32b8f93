import './moves.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Step } from '../../../shared/rules/index.js';
import { CROWN } from '../../content/art/emblems.js';
import { Badge } from '../../board/Figure.js';
import { classes } from '../../ui/classes.js';
import { Drawing } from '../../ui/Drawing.js';
import { game } from '../../content/locales/game/index.js';
import { moveRows, type History } from './history.js';
import { moveSentence, moveText } from '../../content/words.js';

export function MoveList({ history }: { history: History }) {
  const box = useRef<HTMLElement>(null);
  const steps = history.steps.value;
  const shown = history.ply.value;

  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return undefined;
    // Not scrollIntoView, which on a phone would also scroll the board out of sight.
    const observer = new ResizeObserver(() => {
      const current = list.querySelector<HTMLElement>('[aria-current]');
      list.scrollTo({ top: current ? current.offsetTop - list.clientHeight / 2 : 0 });
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, [shown]);

  return (
    <section ref={box} class="move-list" aria-label={game('history.moves')}>
      {steps.length === 0 && <p class="hint">{game('history.empty')}</p>}
      <ol>
        {moveRows(history.start.value, steps.length).map(({ number, plies }) => (
          <li key={number} value={number} data-number={number}>
            {plies.map((ply) => {
              const step = ply === null ? undefined : steps[ply - 1];
              if (ply === null || !step) return <span key="gap" />;
              return (
                <Entry
                  key={ply}
                  history={history}
                  step={step}
                  ply={ply}
                  current={ply === shown}
                  tabStop={ply === Math.max(shown, 1)}
                />
              );
            })}
          </li>
        ))}
      </ol>
    </section>
  );
}

interface EntryProps {
  readonly history: History;
  readonly step: Step;
  readonly ply: number;
  readonly current: boolean;
  readonly tabStop: boolean;
}

function Entry({ history, step, ply, current, tabStop }: EntryProps) {
  return (
    <button
      type="button"
      class={classes('turn', { passed: !step.piece })}
      title={moveSentence(step)}
      tabIndex={tabStop ? 0 : -1}
      aria-current={current ? 'step' : undefined}
      onClick={() => history.goTo(ply)}
    >
      {step.piece && <Badge name={step.piece.name} />}
      {step.piece ? moveText(step) : game('history.pass')}
      {step.crowned && <Drawing class="badge" art={CROWN} />}
    </button>
  );
}
