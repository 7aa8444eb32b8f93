import './moves.css';
import { Fragment } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { SIDES, type DiceSetting, type KnownCards } from '../../../shared/rules/index.js';
import { Badge } from '../../board/Figure.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { fallOf, markKings, moveRows, passRuns, type History, type PassRun } from './history.js';
import { TurnButton } from './TurnButton.js';

interface MoveListProps {
  readonly history: History;
  readonly dice: DiceSetting;
  /** Flags the turns in which these were captured. Give them only once they are shown to all. */
  readonly cards?: KnownCards | null;
}

export function MoveList({ history, dice, cards }: MoveListProps) {
  const box = useRef<HTMLElement>(null);
  const [unfolded, setUnfolded] = useState<readonly number[]>([]);
  const steps = history.steps.value;
  const shown = history.ply.value;
  const runs = useMemo(() => passRuns(steps), [steps]);
  const falls = cards && markKings.value ? SIDES.map((side) => fallOf(steps, side, cards[side])?.ply) : [];

  const runAt = (ply: number) => runs.find(({ first, last }) => first <= ply && ply <= last);
  const isOpen = (run: PassRun) => unfolded.includes(run.first) || (!history.atEnd.value && runAt(shown) === run);
  const isFolded = (ply: number | null) => {
    const run = runAt(ply ?? 0);
    return run !== undefined && !isOpen(run);
  };
  const toggle = ({ first }: PassRun) =>
    setUnfolded(unfolded.includes(first) ? unfolded.filter((ply) => ply !== first) : [...unfolded, first]);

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
        {moveRows(history.start.value, steps.length).map(({ number, plies }) => {
          // A run's button stands before the first row that begins within it.
          const white = plies[0] ?? 0;
          const run = runAt(white);
          return (
            <Fragment key={number}>
              {run && white - run.first < 2 && (
                <li class="pass-run">
                  <button
                    type="button"
                    aria-expanded={isOpen(run)}
                    aria-current={runAt(shown) === run && !isOpen(run) ? 'step' : undefined}
                    onClick={() => toggle(run)}
                  >
                    {t('pass.run', { count: run.last - run.first + 1 })}
                  </button>
                </li>
              )}
              <li value={number} data-number={number} hidden={plies.every(isFolded)}>
                {plies.map((ply) => {
                  const step = ply === null ? undefined : steps[ply - 1];
                  if (ply === null || !step) return <span key="gap" />;
                  return (
                    <TurnButton
                      key={ply}
                      step={step}
                      dice={dice}
                      lead={step.piece && <Badge name={step.piece.name} />}
                      folded={isFolded(ply)}
                      fell={falls.includes(ply)}
                      current={ply === shown && !isFolded(ply)}
                      tabStop={ply === Math.max(shown, 1)}
                      onClick={() => history.goTo(ply)}
                    />
                  );
                })}
              </li>
            </Fragment>
          );
        })}
      </ol>
    </section>
  );
}
