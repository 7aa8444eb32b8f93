import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isPlayLesson } from '../../../shared/progress/lessons.js';
import { classes } from '../../ui/classes.js';
import { Icon } from '../../ui/Icon.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { learn as t } from '../../content/locales/learn/index.js';
import { coaching, narrate } from './coach.js';
import { LessonBoard } from './LessonBoard.js';
import type { Lesson } from './lessons.js';
import { begin, proceed, solve, type Run } from './run.js';
import { Tabletop } from './Tabletop.js';

/** Long enough to see one move before the next. */
const MOVE_PAUSE_MS = 750;

interface LessonProps {
  readonly lesson: Lesson;
  readonly heading: ComponentChildren;
  readonly onDone: () => void;
  readonly onNext: (finished: boolean) => void;
}

export function LessonView({ lesson, heading, onDone, onNext }: LessonProps) {
  const [run, setRun] = useState(() => begin(lesson));
  const narrated = useRef<Run | null>(null);
  const next = useRef<HTMLButtonElement>(null);
  const { phase, task } = run;
  const done = phase === 'done';
  const waiting = phase === 'replying' || phase === 'undoing';
  const { text, ask } = coaching(run);
  const guard = useDoubleTapGuard(run);

  useLayoutEffect(() => {
    narrate(narrated.current, run);
    narrated.current = run;
    if (done) {
      onDone();
      next.current?.focus({ preventScroll: true });
    }
  }, [run]);

  useEffect(() => {
    const timer = waiting ? setTimeout(() => setRun(proceed), MOVE_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [run]);

  const act = () => {
    if (done) narrated.current = null;
    if (!waiting) setRun(done ? begin(lesson) : solve(run));
  };

  return (
    <section class="lesson" data-lesson={lesson.name} data-task={task.name} data-phase={phase}>
      {heading}
      <LessonBoard run={run} onChange={setRun} />
      <div class="coach">
        <Tabletop run={run} />
        <p class={classes('coach-text', { done })} key={text}>
          {done && <Icon name="check" />}
          {text}
        </p>
        {ask && <p class={classes('coach-ask', { missed: run.misses })}>{ask}</p>}
      </div>
      <div class="lesson-buttons" {...guard}>
        <button
          type="button"
          class={classes('button', { primary: !done && (task.action === 'throw' || task.action === 'watch') })}
          aria-disabled={waiting}
          onClick={act}
        >
          {t(done ? 'do.again' : `do.${task.action}`)}
        </button>
        <button ref={next} type="button" class={classes('button', { primary: done })} onClick={() => onNext(done)}>
          {t(!done ? 'do.skip' : isPlayLesson(lesson.name) ? 'do.puzzles' : 'do.next')}
          <Icon name="next" />
        </button>
      </div>
    </section>
  );
}
